"""`python -m jeremy.cli`."""

from jeremy.cli import main

main(prog_name="jeremy")
