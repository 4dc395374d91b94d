"""Run each benchmark in a process of its own, on one thread, and print Markdown tables."""

import argparse
import os
import pkgutil
import platform
import re
import subprocess
import sys
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

FOLDER = Path(__file__).parent
PACKAGES = ("Numba", "NumPy", "SciPy", "NetworkX", "igraph", "NetworKit")
THREAD_SETTINGS = ("NUMBA_NUM_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS")
# These would hold NumPy's matrix product to kernels for an older processor.
BLAS_HANDICAPS = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")


def benchmark_names() -> list[str]:
    modules = (module.name for module in pkgutil.iter_modules([str(FOLDER)]))
    return [name for name in modules if "\ndef run(" in (FOLDER / f"{name}.py").read_text("utf-8")]


def machine() -> str:
    cpu_info = Path("/proc/cpuinfo").read_text() if sys.platform == "linux" else ""
    model = re.search(r"model name\s*: (.*)", cpu_info)
    versions = ", ".join(f"{package} {version(package)}" for package in PACKAGES)
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
        f"load {os.getloadavg()[0]:.1f} at the start. {platform.system()}, "
        f"Python {platform.python_version()},\n{versions}.\n"
    )


def print_table(name: str) -> None:
    module = import_module(f"benchmarks.{name}")
    print(f"### {(module.__doc__ or name).splitlines()[0].rstrip('.')}")
    columns: list[str] = []
    for row in module.run():
        if list(row) != columns:
            columns = list(row)
            print(f"\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
        print(f"| {' | '.join(map(str, row.values()))} |", flush=True)
    print()


def main() -> int:
    known = benchmark_names()
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(known)}")
    parser.add_argument("--here", action="store_true", help="run in this process, for a profiler")
    args = parser.parse_args()
    if unknown := set(args.names) - set(known):
        parser.error(f"no benchmark is named {min(unknown)!r}; choose from {', '.join(known)}")
    environment = {key: value for key, value in os.environ.items() if key not in BLAS_HANDICAPS}
    environment |= dict.fromkeys(THREAD_SETTINGS, "1")
    if not args.here:
        print(machine(), flush=True)
    failed = False
    for name in args.names or known:
        if args.here:
            print_table(name)
        else:
            command = [sys.executable, "-m", "benchmarks", "--here", name]
            failed |= subprocess.run(command, env=environment, cwd=FOLDER.parent).returncode != 0
    return int(failed)


if __name__ == "__main__":
    raise SystemExit(main())
