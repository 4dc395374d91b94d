"""Run each benchmark in a process of its own, on one thread, and print Markdown tables."""

import argparse
import os
import pkgutil
import platform
import re
import sys
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from subprocess import PIPE, Popen

FOLDER = Path(__file__).parent
PAGE = FOLDER.parent / "docs/performance.md"
ONLY_BY_NAME = {"largest", "seeds"}  # Each takes about as long as all the others together.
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


def write_section(section: str) -> None:
    """Put this in place of the page's section with the same heading, or else at the page's end."""
    heading, page = section.partition("\n")[0], PAGE.read_text("utf-8")
    old = re.search(rf"^{re.escape(heading)}\n.*?(?=^#|\Z)", page, re.MULTILINE | re.DOTALL)
    page = page.replace(old[0], section) if old else f"{page}\n{section}"
    PAGE.write_text(page.rstrip() + "\n", "utf-8")


def run_apart(name: str) -> str | None:
    """Run a benchmark in its own process, and return what it printed, or None if it failed."""
    environment = {key: value for key, value in os.environ.items() if key not in BLAS_HANDICAPS}
    environment |= dict.fromkeys(THREAD_SETTINGS, "1")
    command = [sys.executable, "-m", "benchmarks", "--here", name]
    lines = []
    with Popen(command, env=environment, cwd=FOLDER.parent, stdout=PIPE, text=True) as process:
        for line in process.stdout:
            print(line, end="", flush=True)
            lines.append(line)
    return None if process.returncode else "".join(lines)


def main() -> int:
    known = benchmark_names()
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(known)}")
    parser.add_argument("--here", action="store_true", help="run in this process, for a profiler")
    parser.add_argument("--write", action="store_true", help=f"update the tables in {PAGE.name}")
    args = parser.parse_args()
    if unknown := set(args.names) - set(known):
        parser.error(f"no benchmark is named {min(unknown)!r}; choose from {', '.join(known)}")
    names = args.names or [name for name in known if name not in ONLY_BY_NAME]
    if args.here:
        for name in names:
            print_table(name)
        return 0
    heading = f"## Results\n\n{machine()}\n"
    print(heading, end="", flush=True)
    sections = [heading, *map(run_apart, names)]
    if args.write:
        for section in filter(None, sections):
            write_section(section)
    return 0 if all(sections) else 1


if __name__ == "__main__":
    raise SystemExit(main())
