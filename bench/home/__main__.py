"""`python -m bench.home FOLDER`: Jeremy alone on the simulated home, for a quick look at misses."""

import asyncio
import sys
from pathlib import Path

from bench.home import on_the_simulator

print(asyncio.run(on_the_simulator(Path(sys.argv[1]))))
