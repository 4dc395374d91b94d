"""The models that a comparison tries. A new one is a file in `models/` and a name here."""

from triadwalk.models import barabasi_albert, eta, holme_kim, rewiring, uniform
from triadwalk.models.wandering import fit as wandering

MODELS = {
    module.MODEL.key: module.MODEL
    for module in (eta, wandering, holme_kim, barabasi_albert, uniform, rewiring)
}
