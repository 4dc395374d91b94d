"""Away from ties, a threshold gives exactly the graph of the matching edge count."""

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from oracles.wandering import literal_confluence

import triadwalk as tw
from triadwalk.cli.main import main
from triadwalk.models.wandering.generator import input_graph


def matching_threshold(graph, t, edges):
    """Halfway between the last confluence in and the first one out, or None if they tie."""
    values = np.sort(literal_confluence(graph, t)[np.triu_indices(graph.n_vertices, 1)])
    outside, inside = values[-edges - 1], values[-edges]
    return float(outside + inside) / 2 if inside - outside > 1e-9 * inside else None


@given(
    st.integers(20, 80),
    st.integers(1, 40),
    st.integers(1, 180),
    st.sampled_from(["uniform", "preferential"]),
    st.integers(0, 99),
)
def test_the_functions_agree(n, t, edges, start, seed):
    source = input_graph(n, 2 * n, seed, start)
    s = matching_threshold(source, t, edges)
    assume(s is not None)
    by_threshold = tw.confluence_graph(source, t, threshold=s)
    assert np.array_equal(by_threshold.edges, tw.confluence_graph(source, t, edges).edges)
    assert np.array_equal(
        tw.wandering_graph(n, 2 * n, None, t, seed, threshold=s, start=start).edges,
        tw.wandering_graph(n, 2 * n, edges, t, seed, start=start).edges,
    )


@pytest.mark.parametrize("t", [10, 35])
def test_the_command_writes_the_same_file(t, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = input_graph(600, 900, 3)
    edges, s = next((m, s) for m in range(2700, 2800) if (s := matching_threshold(source, t, m)))
    common = f"generate wandering -n 600 --input-edges 900 -t {t} --seed 3"
    cuts = {"a": f"--edges {edges}", "b": f"--threshold {s!r}", "c": f"--threshold {s * 1.02!r}"}
    for name, cut in cuts.items():
        assert main(f"{common} {cut} -o {name}.txt".split()) == 0
    a, b, c = ((tmp_path / f"{name}.txt").read_bytes() for name in cuts)
    assert a == b != c
