rule sweep_batch:
    """Some input graphs, each at every length of walk."""
    output:
        "results/batches/sweep/{batch}.csv",
    log:
        "logs/sweep/{batch}.log",
    conda:
        ENVIRONMENT
    threads: threads_for(cost_of("sweep_batch"))
    resources:
        **resources_for(cost_of("sweep_batch")),
    params:
        code=SIMULATION,
        call=call_of("sweep_batch"),
    script:
        "../scripts/simulate.py"


rule random_graphs:
    """The uniform random graphs that the paper argues from."""
    output:
        random_graphs="results/wandering/random_graphs.csv",
        random_walk="results/wandering/random_walk.csv",
    log:
        "logs/random_graphs.log",
    conda:
        ENVIRONMENT
    threads: threads_for(cost_of("random_graphs"))
    resources:
        **resources_for(cost_of("random_graphs")),
    params:
        code=SIMULATION,
        call=call_of("random_graphs"),
    script:
        "../scripts/simulate.py"


rule verbs:
    """Degrees and walks of one network of verbs, and of random graphs of its size."""
    input:
        after_fetch(),
    output:
        verb_degrees="results/datasets/{dataset}/verb_degrees.csv",
        twin_degrees="results/datasets/{dataset}/twin_degrees.csv",
        walks="results/datasets/{dataset}/walks.csv",
    log:
        "logs/verbs/{dataset}.log",
    conda:
        ENVIRONMENT
    threads: threads_for(cost_of("verbs"))
    resources:
        **resources_for(cost_of("verbs")),
    params:
        code=SIMULATION,
        call=call_of("verbs"),
    script:
        "../scripts/simulate.py"
