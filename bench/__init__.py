"""Benchmarks. Each module has a `run(data)` that returns its figures."""
