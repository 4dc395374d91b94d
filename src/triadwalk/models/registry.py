"""The one list of models, and fitting any model by its key."""

from dataclasses import replace
from functools import wraps
from typing import Any

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, GraphLike, as_graph
from triadwalk.kernels.checks import whole_number
from triadwalk.models import (
    barabasi_albert,
    eta,
    geometric,
    holme_kim,
    lookalike,
    rewiring,
    uniform,
)
from triadwalk.models.model import Fit, Model
from triadwalk.models.wandering import fit as wandering
from triadwalk.support.user_code import blaming, imported

MODELS: dict[str, Model] = {
    module.MODEL.key: module.MODEL
    for module in (
        eta,
        wandering,
        holme_kim,
        geometric,
        barabasi_albert,
        uniform,
        rewiring,
        lookalike,
    )
}


def fit(graph: GraphLike, model: str | Model = "eta", seed: int = 1, **options: Any) -> Fit:
    """Fit a model to a network.

    Parameters
    ----------
    model : the key of one of ours, a `Model`, or where to import one from: "package.module:NAME".
    seed : the same seed gives the same fit, which is also the one that `compare` makes.
    options : the model's own. The η model has `linked_pair`, `whole_m` and `max_replicates`, and
        wandering has `unlimited`, which tries every length of walk whatever it costs.

    >>> path = [(0, 1), (1, 2), (2, 3)]
    >>> fit(path, "uniform").sample(seed=7).n_edges
    3
    """
    return find_model(model).fit_to(as_graph(graph), whole_number("seed", seed), **options)


def find_model(wanted: str | Model) -> Model:
    if isinstance(wanted, str) and wanted in MODELS:
        return MODELS[wanted]
    model = imported(wanted) if isinstance(wanted, str) and ":" in wanted else wanted
    if not isinstance(model, Model):
        raise TriadwalkError(
            f"{wanted!r:.80} is not a model; give one of {', '.join(MODELS)}, a triadwalk.Model, "
            "or package.module:NAME to import one"
        )
    return model if is_ours(model) else _guarded(model)


def is_ours(model: Model) -> bool:
    return MODELS.get(model.key) is model


def _guarded(model: Model) -> Model:
    """Name a user's model in its errors, and give it seeds that NumPy's old generator accepts."""

    @wraps(model.fit)
    def guarded_fit(graph: Graph, seed: int, **options: Any) -> Fit:
        with blaming(f"the model {model.key}"):
            found = model.fit_to(graph, seed % 2**32, **options)

        def generate(seed: int) -> Graph:
            with blaming(f"the model {model.key}"):
                return found.sample(seed % 2**32)

        return replace(found, generate=generate)

    return replace(model, fit=guarded_fit)
