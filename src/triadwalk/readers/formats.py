"""The formats that can be read, and how each is recognised."""

import re
from collections.abc import Callable
from importlib import import_module
from pathlib import PurePosixPath
from typing import NamedTuple

from triadwalk.errors import TriadwalkError
from triadwalk.readers.listing import Listing
from triadwalk.readers.source import Source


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
    "edgelist": Format("an edge list", "edgelist.read_edge_list", "# edges, with a "),
    "matrix": Format("an adjacency matrix", "matrix.read_matrix"),
    "adjlist": Format(
        "adjacency lists",
        "adjacency_lists.read_adjacency_lists",
        NETWORKX_LISTS,
        (".adjlist",),
    ),
    "lgl": Format("LGL", "adjacency_lists.read_lgl", None, (".lgl",)),
    "sif": Format("Cytoscape SIF", "cytoscape.read_sif", None, (".sif",)),
    "cytoscape": Format("Cytoscape's table of edges", "cytoscape.read_cytoscape_table"),
    "graphml": Format("GraphML", "xml_graphs.read_graphml", _XML + r"graphml\b", (".graphml",)),
    "gexf": Format("GEXF", "xml_graphs.read_gexf", _XML + r"gexf\b", (".gexf",)),
    "gml": Format(
        "GML",
        "gml.read_gml",
        "(?i)" + _after_comments("#") + r'(?:[a-z]\w*+\s++(?:"[^"]*+"|[\d.]++)\s++)*+graph\s*+\[',
        (".gml",),
    ),
    "pajek": Format(
        "Pajek",
        "pajek.read_pajek",
        "(?i)" + _after_comments("%#/") + r"\*(?:vertices|network|partition)\b",
    ),
    "mtx": Format("Matrix Market", "matrix_market.read_matrix_market", r"(?i)\s*%+ ?MatrixMarket"),
    "metis": Format("METIS", "metis.read_metis", None, (".graph", ".metis")),
    "bench": Format(
        "an ISCAS netlist",
        "bench.read_bench",
        "(?i)" + _after_comments("#") + r"(?:IN|OUT)PUT\s*\([^()\n]+\)[ \t]*[#\n]",
        (".bench",),
    ),
    "roget": Format("Knuth's Roget file", "thesauri.read_roget", r'(?:\*.*\n)*?\* File "roget\.'),
    "npnb": Format("nPnB", "thesauri.read_npnb", r"(?:#.*\n)*?#id_label\t"),
    "mythes-verbs": Format("the verbs of a French MyThes thesaurus", "thesauri.read_mythes_verbs"),
}
_NOT_READ = {
    r"(?i)\s*<(?:!doctype\s+html|html|head|body)\b": "a web page, as a failed download leaves",
    r"version https://git-lfs": "a Git LFS pointer; fetch the file with `git lfs pull`",
    r"\s*<(?:\?xml|!--|\w+\s+[\w:]+=)": "XML, but neither GraphML nor GEXF",
    r'\s*(?:\{\s*"|\[\s*[\[{])': "JSON, which is not read; export GraphML or an edge list",
    r"(?i)\s*(?:/\*.*\*/\s*)?(?:strict\s+)?(?:di)?graph\b[^\n{]*\s*\{\s": (
        "Graphviz DOT, which is not read"
    ),
    r"(?i)\s*dl[\s,]+n[rc]?\s*=": "UCINET DL, which is not read; export it as Pajek",
    r"1 .*\n2 .*\n(?:\d+ .*\n)*+#\n\d": "TGF, which is not read; export GraphML",
    r"(?i)\s*nodedef>": "GDF, which is not read; export GEXF or GraphML",
    r"(?:c\b.*\n)*p +[a-z]+ +\d+ +\d+": "DIMACS, which is not read",
    r"\d{3}: [A-Z][\w ]+\s*\Z": "a server's error message, as a failed download leaves",
}
_HEAD = 100_000


def recognise(name: str, head: str) -> str | None:
    """Name the format by its content, else by its suffix. Tables have neither, and give None."""
    for key, known in FORMATS.items():
        if known.signature and re.match(known.signature, head):
            return key
    suffix = PurePosixPath(name).suffix.lower()
    return next((key for key, known in FORMATS.items() if suffix in known.suffixes), None)


def detect_format(source: Source) -> str:
    head = source.data[:_HEAD].decode(errors="ignore")
    if by_content := recognise("", head):
        return by_content
    for signature, what in _NOT_READ.items():
        if re.match(signature, head):
            raise TriadwalkError(f"this is {what}")
    if by_suffix := recognise(source.name, ""):
        return by_suffix
    from triadwalk.readers.table_kinds import table_format

    return table_format(source)


def reader_of(key: str) -> Callable[[Source], Listing]:
    module, function = FORMATS[key].reader.split(".")
    return getattr(import_module(f"triadwalk.readers.{module}"), function)
