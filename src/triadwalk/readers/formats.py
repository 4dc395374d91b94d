"""The formats that can be read, and how each is recognised."""

import re
from collections.abc import Callable
from importlib import import_module
from pathlib import PurePosixPath
from typing import NamedTuple

from triadwalk.errors import TriadwalkError
from triadwalk.readers.headings import names_ends
from triadwalk.readers.source import Source
from triadwalk.readers.table import table_of
lazy from triadwalk.readers.listing import Listing
lazy from triadwalk.readers.matrix import framed, is_matrix


class Format(NamedTuple):
    """`signature` matches the start of a file; `suffixes` serve formats that have no such mark."""

    title: str
    reader: str
    signature: str | None = None
    suffixes: tuple[str, ...] = ()


def _after_comments(marks: str) -> str:
    return rf"(?:\s*+[{marks}].*+)*+\s*+"


NETWORKX_LISTS = r"#.*\n# GMT \w{3} \w{3} "
_XML = r"(?s)\s*<(?:[?!].*?<)??(?:\w+:)?"
FORMATS = {
    "edgelist": Format("an edge list", "edge_list.read_edge_list", "# edges, with a "),
    "matrix": Format("an adjacency matrix", "matrix.read_matrix"),
    "adjlist": Format(
        "adjacency lists",
        "adjacency_lists.read_adjacency_lists",
        NETWORKX_LISTS,
        (".adjlist",),
    ),
    "lgl": Format("LGL", "adjacency_lists.read_lgl", None, (".lgl",)),
    "sif": Format("Cytoscape SIF", "adjacency_lists.read_sif", None, (".sif",)),
    "cytoscape": Format("Cytoscape's table of edges", "edge_list.read_cytoscape_table"),
    "graphml": Format("GraphML", "markup.read_graphml", _XML + r"graphml\b", (".graphml",)),
    "gexf": Format("GEXF", "markup.read_gexf", _XML + r"gexf\b", (".gexf",)),
    "gml": Format(
        "GML",
        "markup.read_gml",
        "(?i)" + _after_comments("#") + r'(?:[a-z]\w*+\s++(?:"[^"]*+"|[\d.]++)\s++)*+graph\s*+\[',
        (".gml",),
    ),
    "json": Format(
        "node-link JSON", "markup.read_json", r'\s*(?:\{\s*"|\[\s*[\[{])', (".json", ".cyjs")
    ),
    "dot": Format(
        "Graphviz DOT",
        "markup.read_dot",
        r"(?i)(?:\s++|(?:#|//).*+|/\*(?s:.*?)\*/)*+"
        r'(?:strict\s+)?(?:di)?graph\b\s*(?:"[^"]*"|[\w.]+)?\s*(?://.*\s*)?\{(?![\'}])',
        (".dot", ".gv"),
    ),
    "pajek": Format(
        "Pajek",
        "pajek.read_pajek",
        "(?i)" + _after_comments("%#/") + r"(?:\*[a-z].*\n\s*)*?\*(?:vertices|network|partition)\b",
    ),
    "mtx": Format(
        "Matrix Market", "sparse_matrices.read_matrix_market", r"(?i)\s*%+ ?MatrixMarket"
    ),
    "mat": Format("a MATLAB file", "sparse_matrices.read_matlab", r"MATLAB \d\.\d MAT-file"),
    "npz": Format("a NumPy or SciPy file", "sparse_matrices.read_npz", r"PK\x03\x04"),
    "metis": Format("METIS", "adjacency_lists.read_metis", None, (".graph", ".metis")),
    "bench": Format(
        "an ISCAS netlist",
        "paper_formats.read_bench",
        "(?i)" + _after_comments("#") + r"(?:IN|OUT)PUT\s*\([^()\n]+\)[ \t]*[#\n]",
        (".bench",),
    ),
    "roget": Format(
        "Knuth's Roget file", "paper_formats.read_roget", r'(?:\*.*\n)*?\* File "roget\.'
    ),
    "npnb": Format("nPnB", "paper_formats.read_npnb", r"(?:#.*\n)*?#id_label\t"),
    "mythes-verbs": Format(
        "the verbs of a French MyThes thesaurus", "paper_formats.read_mythes_verbs"
    ),
}
BINARY = {"mat", "npz"}
# The formats that may hold several networks, and those in which a line may be of any length.
WITH_MEMBERS = {*BINARY, "pajek"}
WITHOUT_LINES = {*BINARY, "graphml", "gexf", "gml", "json", "dot"}
_NOT_READ = {
    r"(?i)\s*<(?:!doctype\s+html|html|head|body)\b": "a web page, as a failed download leaves",
    r"version https://git-lfs": "a Git LFS pointer; fetch the file with `git lfs pull`",
    r"\s*<(?:\?xml|!--|\w+\s+[\w:]+=)": "XML, but neither GraphML nor GEXF",
    r"(?i)\s*dl[\s,]+n[rc]?\s*=": "UCINET DL, which is not read; export it as Pajek",
    r"1 .*\n2 .*\n(?:\d+ .*\n)*+#\n\d": "TGF, which is not read; export GraphML",
    r"(?i)\s*nodedef>": "GDF, which is not read; export GEXF or GraphML",
    r"(?:c\b.*\n)*p +[a-z]+ +\d+ +\d+": "DIMACS, which is not read",
    r"\d{3}: [A-Z][\w ]+\s*\Z": "a server's error message, as a failed download leaves",
}
_HEAD = 100_000


def recognise(name: str, data: bytes) -> str | None:
    """Name the format by its content, else by its suffix. Tables have neither, and give None."""
    head = data[:_HEAD].decode(errors="ignore")
    for key, known in FORMATS.items():
        if known.signature and re.match(known.signature, head):
            return key
    suffix = PurePosixPath(name).suffix.lower()
    return next((key for key, known in FORMATS.items() if suffix in known.suffixes), None)


def detect_format(source: Source) -> str:
    if by_content := recognise("", source.data):
        return by_content
    head = source.data[:_HEAD].decode(errors="ignore")
    for signature, what in _NOT_READ.items():
        if re.match(signature, head):
            raise TriadwalkError(f"this is {what}")
    return recognise(source.name, b"") or _table_format(source)


def reader_of(key: str) -> Callable[[Source], Listing]:
    module, function = FORMATS[key].reader.split(".")
    return getattr(import_module(f"triadwalk.readers.{module}"), function)


def _table_format(source: Source) -> str:
    """Tell edge lists from matrices, and from the other formats that look like tables."""
    source.check_line_lengths()
    if source.options.columns is not None:
        return "edgelist"
    rows = [row.cells for row in framed(table_of(source).sample)[0]]
    if len(rows) < 2 or not all(rows):
        return "edgelist"
    is_cytoscape = "shared name" in rows[0] or {"interaction", "name"} <= {*rows[0]}
    if is_cytoscape and not names_ends(rows[0]):
        return "cytoscape"
    if all(row[0].endswith(":") for row in rows):
        return "adjlist"
    if _has_size_line(source, rows):
        return "mtx"
    if _has_metis_counts(source, rows):
        return "metis"
    if len(rows) <= 5 and len(rows[0]) > len(rows) + 1 and names_ends([row[0] for row in rows]):
        raise TriadwalkError("this looks like an edge list on its side; transpose it")
    if all(re.fullmatch(r"[(\[][^()\[\]]+[)\]]", " ".join(row)) for row in rows):
        raise TriadwalkError("each row is in brackets; delete them, or keep them with --columns")
    return "matrix" if is_matrix(rows) else "edgelist"


def _has_size_line(source: Source, rows: list[list[str]]) -> bool:
    """Whether this is Matrix Market that has lost its banner."""
    size = rows[0]
    if len(size) != 3 or not all(cell.isascii() and cell.isdigit() for cell in size):
        return False
    if size[0] == size[1] and source.suffix == ".mtx":
        return True
    if source.suffix != ".mtx" and size[0] != size[1]:
        return False
    return size[2] == str(sum(1 for _ in source.lines("%#")) - 1) and len(rows) > 3


def _has_metis_counts(source: Source, rows: list[list[str]]) -> bool:
    """Whether uneven rows of numbers hold twice as many as the first row's count of edges."""
    top, *body = rows
    if top[2:] not in ([], ["0"]) or len({len(row) for row in body}) < 2:
        return False
    if not all(cell.isdigit() for row in rows for cell in row):
        return False
    ends = sum(len(line.split()) for _, line in source.lines("%")) - len(top)
    return top[1:2] == [f"{ends / 2:.0f}"]
