rule sweep_batch:
    """Some input graphs, each at every length of walk."""
    output:
        "results/batches/sweep/{batch}.csv",
    log:
        "logs/sweep/{batch}.log",
    conda:
        ENVIRONMENT
    threads: threads_for(NEEDS.sweep)
    resources:
        **resources_for(NEEDS.sweep),
    params:
        code=source_of("sweep_batch"),
        settings={"sizes": SETTINGS.wandering_sizes(), "t": WANDERING["t"], "seed": SEED},
    script:
        "../scripts/sweep_batch.py"


rule random_graphs:
    """The uniform random graphs that the paper argues from."""
    output:
        random_graphs="results/wandering/random_graphs.csv",
        random_walk="results/wandering/random_walk.csv",
    log:
        "logs/random_graphs.log",
    conda:
        ENVIRONMENT
    threads: threads_for(NEEDS.random_graphs)
    resources:
        **resources_for(NEEDS.random_graphs),
    params:
        code=source_of("random_graphs"),
        sizes=SETTINGS.wandering_sizes(),
        settings={
            "dicosyn": published.dicosyn_size(),
            "steps": WANDERING["walk"]["steps"],
            "replicates": REPLICATES,
            "seed": SEED,
        },
    script:
        "../scripts/random_graphs.py"


rule verbs:
    """Degrees and walks of one network of verbs, and of random graphs of its size."""
    input:
        network=dataset_file,
    output:
        verb_degrees="results/datasets/{dataset}/verb_degrees.csv",
        twin_degrees="results/datasets/{dataset}/twin_degrees.csv",
        walks="results/datasets/{dataset}/walks.csv",
    log:
        "logs/verbs/{dataset}.log",
    conda:
        ENVIRONMENT
    threads: threads_for(NEEDS.twins)
    resources:
        **resources_for(NEEDS.twins),
    params:
        code=source_of("verbs"),
        settings=dataset_settings(
            walk=WANDERING["walk"],
            loop=WANDERING["reading"]["loop_in_degree"],
            replicates=REPLICATES,
            seed=SEED,
        ),
    script:
        "../scripts/verbs.py"
