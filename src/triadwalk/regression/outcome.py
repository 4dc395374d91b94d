"""What a check found about one thing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

from triadwalk.files import write_text


@dataclass(frozen=True)
class Outcome:
    part: str  # results, data, baseline or reference
    name: str
    compared: int = 0
    faults: Sequence[str] = field(default_factory=list)
    skipped: str | None = None


def write_junit(outcomes: Sequence[Outcome], path: Path) -> None:
    suite = ElementTree.Element(
        "testsuite",
        name="triadwalk check",
        tests=str(len(outcomes)),
        failures=str(sum(bool(outcome.faults) for outcome in outcomes)),
        skipped=str(sum(bool(outcome.skipped) for outcome in outcomes)),
    )
    for outcome in outcomes:
        case = ElementTree.SubElement(suite, "testcase", classname=outcome.part, name=outcome.name)
        if outcome.faults:
            failure = ElementTree.SubElement(case, "failure", message=outcome.faults[0])
            failure.text = "\n".join(outcome.faults)
        elif outcome.skipped:
            ElementTree.SubElement(case, "skipped", message=outcome.skipped)
    ElementTree.indent(suite)
    write_text(path, ElementTree.tostring(suite, "unicode", xml_declaration=True) + "\n")
