"""Geometric inhomogeneous random graphs on a circle: the hyperbolic model in another form.

Each vertex has a weight w and a random place on a circle. Two vertices at distance d are linked
with probability min(1, (c · w · w′ / d)^(1 / temperature)), where c sets the mean degree
(Bringmann, Keusch and Lengler 2019). The weights are the quantiles of a power law.

Above temperature 1, which the published model leaves out, distance matters less and less. The
weights' power then stays at 1, so that degrees still follow the same law.
"""

import math
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np
lazy from scipy.optimize import brentq

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, trusted_graph
from triadwalk.kernels.checks import MAX_VERTICES, edge_count, real_number, whole_number
from triadwalk.kernels.edge_lists import Floats, Int32s, Int64s, at
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.memory import require_memory
from triadwalk.kernels.random import Stream, random_below, random_stream, random_unit
from triadwalk.kernels.threads import SLICE, Meter, run_in_slices
from triadwalk.measures.clustering import clustering
from triadwalk.models.fitting import CLUSTERING_TOLERANCE, EDGE_TOLERANCE, Estimate, estimate
from triadwalk.models.model import Fit, Model
from triadwalk.support.seeds import derive_seed

LEAST_EXPONENT, MOST_EXPONENT = 1.5, 100.0
MOST_TEMPERATURE = 5.0
SPREAD_TOLERANCE = 0.03
# A fit's finest ensembles have about this many edges in all, in this many graphs.
ENSEMBLE_EDGES, FEWEST_GRAPHS, MOST_GRAPHS = 200_000, 3, 300
# Clustering rises along these, and is close to a straight line between neighbours.
TEMPERATURES = (MOST_TEMPERATURE, 2.0, 1.4, 1.1, 0.9, 0.7, 0.45, 0.2, 0.0)


class Weights(NamedTuple):
    """Weights in falling order, scaled so that two vertices within their product are linked.

    A layer is a run of weights that differ by a factor of 2 at most.
    """

    values: Floats
    layer_starts: Int64s
    temperature: float
    expected_edges: float


class Circle(NamedTuple):
    """Vertices are numbered round a circle of length 2. Each layer lists its own in that order."""

    layer_of: Int32s
    vertices: Int32s
    places: Floats
    weights: Floats
    upcoming: Int64s  # For each layer, where it lists its next vertex.


def geometric_graph(
    n: int, mean_degree: float, exponent: float, temperature: float, seed: int | None = None
) -> Graph:
    """Draw a graph whose degrees follow a power law, and whose clustering falls with temperature.

    >>> round(geometric_graph(10_000, 8, exponent=2.5, temperature=0.5, seed=1).degrees.mean())
    8
    """
    n = whole_number("n", n, 2, MAX_VERTICES)
    mean_degree = _within("mean_degree", mean_degree, 1 / n, n - 1)
    exponent = _within("exponent", exponent, LEAST_EXPONENT, MOST_EXPONENT)
    temperature = _within("temperature", temperature, 0, MOST_TEMPERATURE)
    edges = mean_degree * n / 2
    edge_count("the number of edges", round(edges), n)
    require_memory(50 * n + 16 * edges, f"a graph of {n} vertices and {edges:.0f} edges")
    return _draw(_weights(n, edges, exponent, temperature), seed)


def _within(name: str, value: float, least: float, most: float) -> float:
    if real_number(name, value, least) > most:
        raise TriadwalkError(f"{name} must be at most {most:g}, not {value!r}")
    return float(value)


def _weights(n: int, edges: float, exponent: float, temperature: float) -> Weights:
    values, scale = np.empty(n), _scale_for(n, edges, exponent, temperature)
    return Weights(values, _fill_weights(values, scale, exponent, temperature), temperature, edges)


@inline
def _quantile(rank: float, n: int, exponent: float) -> float:
    return (n / (rank + 0.5)) ** (1 / (exponent - 1))


@kernel
def _fill_weights(values: Floats, scale: float, exponent: float, temperature: float) -> Int64s:
    """Return where each layer starts, and where the last one ends."""
    n, starts, heaviest = len(values), [0], _quantile(0, len(values), exponent)
    for rank in range(n):
        weight = _quantile(rank, n, exponent)
        if 2 * weight < heaviest:
            starts.append(rank)
            heaviest = weight
        values[rank] = scale * weight**temperature if temperature > 1 else scale * weight
    starts.append(n)
    return np.array(starts)


def _draw(weights: Weights, seed: int | None) -> Graph:
    n, stream = len(weights.values), random_stream(seed, "geometric")
    circle = Circle(
        layer_of=np.empty(n, np.int32),
        vertices=np.empty(n, np.int32),
        places=np.empty(n),
        weights=np.empty(n),
        upcoming=weights.layer_starts.copy(),
    )
    _scatter(weights, circle, stream)
    room = np.empty((min(int(1.2 * weights.expected_edges), SLICE // 8) + n, 2), np.int32)
    filled, parts = np.zeros(1, np.int64), []

    def link_from(first: int) -> int:
        done = _link_from(first, weights, circle, stream, room, filled)
        parts.append(room[: filled[0]].copy())
        return done

    with Meter("linking", n) as meter:
        run_in_slices(meter, n, link_from)
    return trusted_graph(n, np.concatenate(parts))


@kernel
def _scatter(weights: Weights, circle: Circle, stream: Stream) -> None:
    """Shuffle the weights round the circle. Exponential gaps give uniform places, ready sorted."""
    n, starts = len(weights.values), weights.layer_starts
    shuffled = np.empty(n)
    for layer in range(len(starts) - 1):
        for rank in range(starts[layer], starts[layer + 1]):
            v = at(random_below(stream, rank + 1))
            shuffled[rank], circle.layer_of[rank] = shuffled[v], circle.layer_of[v]
            shuffled[v], circle.layer_of[v] = weights.values[rank], layer
    cursors, place = starts.copy(), 0.0
    for v in range(n):
        i = at(cursors[at(circle.layer_of[v])])
        cursors[at(circle.layer_of[v])] += 1
        circle.vertices[i], circle.places[i], circle.weights[i] = v, place, shuffled[v]
        place -= math.log(1 - random_unit(stream))
    for i in range(n):
        circle.places[i] *= 2 / place


@kernel
def _link_from(
    first: int, weights: Weights, circle: Circle, stream: Stream, edges: Int32s, filled: Int64s
) -> int:
    """Link each vertex to lighter layers both ways round, and to its own layer one way."""
    n, count = len(circle.layer_of), 0
    u = first
    while u < min(n, first + SLICE // 16) and count + n <= len(edges):
        own = circle.layer_of[u]
        i = circle.upcoming[own]
        circle.upcoming[own] += 1
        for layer in range(own, len(weights.layer_starts) - 1):
            count = _link_along(weights, circle, i, layer, 1, stream, edges, count)
            if layer != own:
                count = _link_along(weights, circle, i, layer, -1, stream, edges, count)
        u += 1
    filled[0] = count
    return u


@inline
def _link_along(
    weights: Weights,
    circle: Circle,
    i: int,
    layer: int,
    way: int,
    stream: Stream,
    edges: Int32s,
    count: int,
) -> int:
    """Walk half the circle from the vertex listed at i, adding its edges to one layer.

    No vertex further on has a better chance than the layer's heaviest would have here. So the walk
    jumps to the next that passes at this bound, and keeps it with chance / bound (Miller and
    Hagberg 2011). The work is then in proportion to the edges.
    """
    start, stop = weights.layer_starts[layer], weights.layer_starts[layer + 1]
    u, place, weight = circle.vertices[at(i)], circle.places[at(i)], circle.weights[at(i)]
    longest_reach = weight * weights.values[at(start)]
    nearest = circle.upcoming[layer] if way > 0 else circle.upcoming[layer] - 1
    others = stop - start - 1 if start <= i < stop else stop - start
    step, bound = 0, 1.0
    while step < others:
        j, turn = nearest + way * step, 0.0
        if not start <= j < stop:
            j, turn = j - way * (stop - start), 2.0
        distance = way * (circle.places[at(j)] - place) + turn
        if distance >= 1:
            break
        reach = weight * circle.weights[at(j)]
        next_bound = _chance(longest_reach, distance, weights.temperature)
        if next_bound == 0:
            break
        draw = bound * random_unit(stream)
        if draw < next_bound and draw < _chance(reach, distance, weights.temperature):
            v = circle.vertices[at(j)]
            edges[at(count), 0], edges[at(count), 1] = min(u, v), max(u, v)
            count += 1
        step += 1
        if next_bound < 0.5:  # Above this, a jump costs more than it saves.
            bound = next_bound
            step += int(min(math.log(1 - random_unit(stream)) / math.log1p(-bound), others))
    return count


@inline
def _chance(reach: float, distance: float, temperature: float) -> float:
    if distance <= reach:
        return 1.0
    return math.exp(math.log(reach / distance) / temperature) if temperature > 0 else 0.0


@kernel
def _weight_bins(n: int, exponent: float) -> Floats:
    """Return a row (vertices, mean weight) for each run of nearly equal weights."""
    bins, count, start = np.empty((200, 2)), 0, 0
    while start < n:
        size = min(1 + start // 6, n - start)
        # Gauss's two-point rule for the mean over the run.
        middle, offset = start + (size - 1) / 2, math.sqrt((size * size - 1) / 12)
        both = _quantile(middle - offset, n, exponent) + _quantile(middle + offset, n, exponent)
        bins[count, 0], bins[count, 1] = size, both / 2
        count, start = count + 1, start + size
    return bins[:count]


@kernel
def _expected_degrees(bins: Floats, scale: float, temperature: float) -> Floats:
    """Return the mean and the variance of the degrees in each bin, as two rows.

    A vertex's edges are independent, because the circle looks the same from every place.
    """
    # The formula below is 0 / 0 at temperature 1, and smooth across it.
    power = 1 / max(temperature + 1e-6 if temperature == 1 else temperature, 1e-9)
    weights = np.array([scale * weight ** max(temperature, 1.0) for weight in bins[:, 1]])
    logs = np.array([math.log(weight) for weight in weights])
    moments = np.zeros((2, len(bins)))
    for i in range(len(bins)):
        for j in range(i + 1):
            reach, chance = weights[i] * weights[j], 1.0
            if reach < 1:  # The mean of `_chance` over distances from 0 to 1.
                tail = math.exp(max(power * (logs[i] + logs[j]), -700.0))
                chance = (tail - power * reach) / (1 - power)
            for own, other in ((i, j), (j, i)):
                partners = (bins[i, 0] - 1) / 2 if i == j else bins[other, 0]
                moments[0, own] += partners * chance
                moments[1, own] += partners * chance * (1 - chance)
    return moments


@lru_cache(64)  # Finding the scale takes longer than drawing a small graph.
def _scale_for(n: int, edges: float, exponent: float, temperature: float) -> float:
    bins = _weight_bins(n, exponent)
    sizes = bins[:, 0]

    def excess(log_scale: float) -> float:
        degrees = _expected_degrees(bins, math.exp(log_scale), temperature)[0]
        return math.log(sizes @ degrees / (2 * edges))

    # Within these scales, the chances run from below one edge in all to 1 for every pair.
    least = -max(temperature, 1) * math.log(4 * n * bins[0, 1])
    return math.exp(_rising_zero(excess, least, 0, 1e-6))


def _rising_zero(function: Callable[[float], float], low: float, high: float, step: float) -> float:
    """Return where a rising function is 0, to within `step`, or else the nearer end."""
    function = cache(function)
    if function(low) >= 0:
        return low
    return high if function(high) <= 0 else brentq(function, low, high, xtol=step)


def _exponent_for(n: int, edges: int, spread: float, temperature: float) -> float:
    """Return the exponent whose expected variance of degrees gives this spread."""

    def excess(steepness: float) -> float:
        exponent = 1 + 1 / steepness
        bins, scale = _weight_bins(n, exponent), _scale_for(n, edges, exponent, temperature)
        means, variances = _expected_degrees(bins, scale, temperature)
        shares, mean = bins[:, 0] / n, 2 * edges / n
        # A graph's degrees vary about its own mean, which takes up 2 / n of the chance variation.
        variance = shares @ ((means - mean) ** 2 + variances * (1 - 2 / n))
        return math.sqrt(variance) / mean - spread

    ends = (1 / (MOST_EXPONENT - 1), 1 / (LEAST_EXPONENT - 1))
    return round(1 + 1 / _rising_zero(excess, *ends, 1e-4), 3)


def fit(graph: Graph, seed: int) -> Fit:
    """At each temperature, formulas give the edges and the spread. Clustering is simulated."""
    n, edges = graph.n_vertices, graph.n_edges
    targets = _statistics(graph)
    tolerances = (EDGE_TOLERANCE, SPREAD_TOLERANCE, CLUSTERING_TOLERANCE)
    graphs = min(max(ENSEMBLE_EDGES // max(n, edges), FEWEST_GRAPHS), MOST_GRAPHS)

    @cache
    def weights_at(temperature: float) -> tuple[float, Weights]:
        exponent = _exponent_for(n, edges, targets[1], temperature)
        return exponent, _weights(n, edges, exponent, temperature)

    @cache
    def simulate(temperature: float, count: int, purpose: str) -> list[Estimate]:
        weights = weights_at(temperature)[1]
        seeds = (derive_seed(seed, "geometric fit", purpose, i) for i in range(count))
        columns = zip(*(_statistics(_draw(weights, each)) for each in seeds), strict=True)
        return list(map(estimate, columns, targets, tolerances, strict=True))

    # A few graphs at each temperature give the shape of the curve, and larger ensembles its height.
    rough = [simulate(each, math.ceil(graphs / 10), "search")[2].mean for each in TEMPERATURES]
    curve = np.maximum.accumulate(rough) + 1e-9 * np.arange(len(rough))  # Strictly rising.
    temperature = round(float(np.interp(targets[2], curve, TEMPERATURES)), 3)
    for _ in range(3):
        found = simulate(temperature, graphs, "search")[2]
        temperature = _moved_along(curve, temperature, found.target - found.mean)
        if abs(found.miss) < 1 + found.noise:
            break
    exponent, weights = weights_at(temperature)
    fresh = simulate(temperature, graphs, "judgement")

    # Each range keeps its statistic within two standard deviations of one graph.
    by_edges, by_spread, by_clustering = (2 * each.se * math.sqrt(graphs) for each in fresh)
    colder, hotter = (_moved_along(curve, temperature, way * by_clustering) for way in (1, -1))
    exponents = [
        _exponent_for(n, edges, targets[1] + way * by_spread, each)
        for way in (1, -1)
        for each in (colder, temperature, hotter)
    ]
    return Fit(
        partial(_draw, weights),
        {"mean_degree": 2 * edges / n, "exponent": exponent, "temperature": temperature},
        reached=all(abs(each.miss) <= 1 + 2 * each.noise for each in fresh),
        ranges={
            "mean_degree": (2 * max(edges - by_edges, 0) / n, 2 * (edges + by_edges) / n),
            "exponent": (min(exponent, *exponents), max(exponent, *exponents)),
            "temperature": (colder, hotter),
        },
    )


def _moved_along(curve: Floats, temperature: float, change: float) -> float:
    """Return the temperature at which clustering is higher by `change` than at this one."""
    here = np.interp(temperature, TEMPERATURES[::-1], curve[::-1])
    return round(float(np.interp(here + change, curve, TEMPERATURES)), 3)


def _statistics(graph: Graph) -> tuple[float, float, float]:
    """Return the edges, the degree spread and the mean local clustering."""
    squares, total = int(graph.degrees @ graph.degrees), 2 * graph.n_edges
    spread = math.sqrt(graph.n_vertices * squares - total**2) / max(total, 1)
    return graph.n_edges, spread, clustering(graph).mean_local


MODEL = Model(
    key="geometric",
    label="Geometric",
    fitted_to=("vertices", "edges", "degree_spread", "clustering"),
    fit=fit,
    method="a geometric inhomogeneous random graph on a circle (Bringmann, Keusch and Lengler "
    "2019), with its mean degree, exponent and temperature fitted to the edges, the spread of the "
    "degrees and the mean local clustering",
    reference="Bringmann, Keusch and Lengler (2019). Geometric inhomogeneous random graphs. "
    "Theor. Comput. Sci. 760, 35–54.",
)
