"""What the comparison's statistics are called in tables and figures."""

NOT_RUN = "not run"
STATISTICS = {
    "vertices": "Vertices",
    "edges": "Edges",
    "clustering": "Mean local clustering",
    "transitivity": "Transitivity",
    "mean_distance": "Mean distance",
    "diameter": "Diameter",
    "distance_ks": "Distances (KS)",
    "degree_ks": "Degrees (KS)",
    "clustering_gap": "Clustering by degree (gap)",
    "assortativity": "Assortativity",
    "largest_core": "Largest core",
    "core_gap": "Core numbers (gap)",
}
