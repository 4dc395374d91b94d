"""ISCAS netlists: a vertex for each input, gate and flip-flop, and a pair for each wire."""

import re

from triadwalk.readers.listing import DIRECTED, Collector, Listing
from triadwalk.readers.source import Source, fault, shown

_PIN = re.compile(r"(?i)(IN|OUT)PUT\s*\(\s*([^\s(),=]+)\s*\)")
_GATE = re.compile(r"([^\s(),=]+)\s*=\s*\w[\w ]*(?:\(([^()=]*)\))?")


def read_bench(source: Source) -> Listing:
    signals = Collector()
    driven: set[str] = set()
    first_use: dict[str, int] = {}
    for number, line in source.lines("#"):
        line = line.partition("#")[0].rstrip()
        if pin := _PIN.fullmatch(line):
            if pin[1].upper() == "OUT":  # An output pin is a signal that some gate drives.
                first_use.setdefault(pin[2], number)
                continue
            name, inputs = pin[2], []
        elif (gate := _GATE.fullmatch(line)) and (gate[2] or line.lower().endswith(("vdd", "gnd"))):
            name, inputs = gate[1], [word.strip() for word in gate[2].split(",")] if gate[2] else []
        else:
            raise fault(number, f"expected INPUT, OUTPUT or a gate, but found {shown(line)}")
        if name in driven:
            raise fault(number, f"the signal {shown(name)} is defined twice")
        driven.add(name)
        signals.vertex(name)
        for wire in inputs:
            first_use.setdefault(wire, number)
            signals.link(wire, name)
    for name, number in first_use.items():
        if name not in driven:
            raise fault(
                number, f"the signal {shown(name)} is never defined: is the file cut short?"
            )
    source.notes.append(DIRECTED)
    return signals.listing()
