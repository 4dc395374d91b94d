import bz2
import gzip
import io
import lzma
import subprocess
import sys
import tarfile
import zipfile

import openpyxl
import pytest
from oracles.named_edges import named_edges, spelt

from triadwalk import read_graph
from triadwalk.errors import TriadwalkError
from triadwalk.readers import unpack

EDGES = b"source,target\na,b\nb,c\n"
PATH = spelt("a-b/b-c")
PROSE = b"This network was collected in 2004.\nPlease cite us.\n\nThanks go to all who took part.\n"


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def tarred(files):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return content.getvalue()


def workbook(sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


@pytest.mark.parametrize("module", [gzip, bz2, lzma])
def test_compression_is_known_by_content_and_a_cut_is_refused(read, module):
    packed = module.compress(EDGES)
    assert named_edges(read(packed).graph) == PATH
    with pytest.raises(TriadwalkError, match="cut short"):
        read(packed[:-6])


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_the_network_is_found_among_other_files(read, pack):
    files = {
        "d/README": b"a b\n",
        "d/story.txt": PROSE,
        "d/nodes.csv": b"id,colour\na,red\nb,red\nc,blue\n",
        "__MACOSX/d/._web.csv": b"\0\5",
        "d/web.csv.gz": gzip.compress(EDGES),
    }
    assert named_edges(read(pack(files)).graph) == PATH


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_two_networks_need_a_choice(read, pack):
    packed = pack({"d/one.csv": EDGES, "d/two.txt": b"1 2\n"})
    with pytest.raises(TriadwalkError, match=r"'d/one.csv', 'd/two.txt'.*--member"):
        read(packed)
    assert named_edges(read(packed, member="one.csv").graph) == PATH


@pytest.mark.parametrize("name", ["drug_targets.csv", "citation_network.csv", "info_flow.csv"])
def test_a_network_is_not_passed_over_for_its_name(read, name):
    with pytest.raises(TriadwalkError, match="--member"):
        read(zipped({name: EDGES, "ages.csv": b"who,age\na,30\nb,40\n"}))


def test_a_table_of_vertices_is_known_by_its_headings(read):
    book = workbook({"Sheet1": [["Id", "Label"], [1, "a"]], "Sheet2": [["From", "To"], [1, 2]]})
    assert named_edges(read(book, "b.xlsx").graph) == spelt("1-2")


@pytest.mark.parametrize(
    "nodes",
    [
        [["Id", "Label"], ["a", "Ann"], ["b", "Bo"], ["c", "Cy"], ["d", "Di"]],
        [["Id", "Label"], [1, "d"], [2, "c"], [3, "b"], [4, "a"]],
        [["a"], ["b"], ["c"], ["d"]],
    ],
    ids=["by id", "by label", "no header"],
)
def test_a_table_of_vertices_adds_those_without_edges(read, nodes):
    book = workbook({"Nodes": nodes, "Edges": [["Source", "Target"], ["a", "b"], ["b", "c"]]})
    files = zipped(
        {"nodes.csv": "\n".join(",".join(map(str, row)) for row in nodes), "e.csv": EDGES}
    )
    for reading in (read(book), read(book, member="Edges"), read(files)):
        assert named_edges(reading.graph) == spelt("a-b/b-c/d")


def test_a_table_of_other_vertices_is_ignored_aloud(read):
    reading = read(zipped({"nodes.csv": b"id,age\nx,1\n", "edges.csv": EDGES}))
    assert named_edges(reading.graph) == PATH
    assert "Ignored 'nodes.csv'" in reading.notes[-1]


def test_a_damaged_network_is_not_replaced_by_its_neighbour(read):
    with pytest.raises(TriadwalkError, match="line 4"):
        read(zipped({"web.csv": EDGES + b"c", "labels.txt": b"1 2\n"}))


def test_a_network_of_a_project_is_chosen_by_number(read):
    project = "*Network a\n*Vertices 2\n*Edges\n1 2\n*Network b\n*Vertices 2\n*Edges\n1 3\n"
    with pytest.raises(TriadwalkError, match="--member 1 for 'a', 2 for 'b'"):
        read(project, "p.paj")
    assert named_edges(read(project, "p.paj", member="1").graph) == spelt("1-2")
    with pytest.raises(TriadwalkError, match="line 8: vertex 3"):
        read(project, "p.paj", member="2")


def test_workbook(read):
    edges = [["From", "To"], [1.0, "007"], ["007", "a; b"], ["#x", 1]]
    book = workbook({"Intro": [["Our survey"], ["by us"]], "Nodes": [["Id", "Age"]], "Ties": edges})
    assert named_edges(read(book, "b.xlsx").graph) == spelt("1-007/007-a; b/#x-1")
    with pytest.raises(TriadwalkError, match="cut short"):
        read(book[:-50], "b.xlsx")


def test_a_far_cell_does_not_widen_a_sheet(read):
    rows = [{"B": "from", "C": "to", "XFD": "a remark"}, *({"B": v, "C": v + 1} for v in range(50))]
    assert read(workbook({"Ties": rows}), columns="2,3").graph.n_edges == 50


def test_workbook_may_declare_no_entities(read):
    book = zipfile.ZipFile(io.BytesIO(workbook({"Ties": [[1, 2]]})))
    files = {name: book.read(name) for name in book.namelist()}
    sheet = "xl/worksheets/sheet2.xml"
    files[sheet] = b'<!DOCTYPE w [<!ENTITY a "aa">]>' + files[sheet]
    with pytest.raises(TriadwalkError, match="EntitiesForbidden"):
        read(zipped(files), "b.xlsx")


def test_sheet_in_an_archive_is_chosen_by_name(read):
    book = workbook({"2019": [[1, 2]], "2020": [[3, 4]]})
    assert read(zipped({"b.xlsx": book}), member="2020").graph.names == ["3", "4"]


@pytest.mark.parametrize("pack", [gzip.compress, lambda data: zipped({"a.txt": data})])
def test_unpacked_size_is_limited(read, monkeypatch, pack):
    monkeypatch.setattr(unpack, "ALWAYS_UNPACKED", 1 << 20)
    with pytest.raises(TriadwalkError, match="past the limit of 1 MiB"):
        read(pack(b"1 2\n" * 500_000))


UNDER_A_MEMORY_CAP = """
import resource, sys
import triadwalk
resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
for path in sys.argv[1:]:
    try:
        triadwalk.read_graph(path)
    except triadwalk.TriadwalkError as error:
        print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the cap needs Linux")
def test_small_files_that_would_take_gigabytes_are_refused(tmp_path):
    row = gzip.compress(b"1," * 1_000_000) * 100
    files = {
        "row.csv.gz": row,
        "late row.csv.gz": gzip.compress(b"1,2\n" * 1000) + row,
        "row.graph.gz": row,
        "labels.net": b'*Vertices 100000000\n1 "a"\n*Edges\n1 2\n',
        "sides.mtx": b"%%MatrixMarket matrix coordinate pattern general\n4000000 5000000 0\n",
        "out.sides": b"% bip unweighted\n% 1 90000000 90000000\n1 1\n",
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    command = [sys.executable, "-c", UNDER_A_MEMORY_CAP, *files]
    lines = subprocess.check_output(command, cwd=tmp_path, text=True, timeout=60).splitlines()
    assert [line.partition(":")[0] for line in lines if "past the limit" in line] == list(files)


def test_layers_are_limited(read):
    packed = EDGES
    for _ in range(unpack.MAX_LAYERS + 1):
        packed = gzip.compress(packed)
    with pytest.raises(TriadwalkError, match="layers"):
        read(packed)


def test_size_is_refused_before_reading(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(unpack.MAX_BYTES + 1)
    with pytest.raises(TriadwalkError, match="past the limit"):
        read_graph(tmp_path / "huge.txt")


@pytest.mark.parametrize("name", ["absent.txt", "."])
def test_unreadable_paths(tmp_path, name):
    with pytest.raises(TriadwalkError, match="cannot be read"):
        read_graph(tmp_path / name)
