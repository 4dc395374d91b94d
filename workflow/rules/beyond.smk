rule study_batch:
    """Some replicates of one study, over its whole grid."""
    output:
        "results/batches/beyond/{study}/{batch}.csv",
    log:
        "logs/beyond/{study}/{batch}.log",
    wildcard_constraints:
        study=one_of(PLAN.studies),
    conda:
        ENVIRONMENT
    threads: threads_for(cost_of("study_batch"))
    resources:
        **resources_for(cost_of("study_batch")),
    params:
        code=SIMULATION,
        call=call_of("study_batch"),
    script:
        "../scripts/simulate.py"


use rule gather as gather_study with:
    wildcard_constraints:
        ensemble=one_of(f"beyond/ensembles/{study}" for study in PLAN.studies),


rule walk_lengths:
    """Wander on one real network, at every length of walk."""
    input:
        after_fetch(),
    output:
        walk_lengths="results/datasets/{dataset}/walk_lengths.csv",
    log:
        "logs/walk_lengths/{dataset}.log",
    conda:
        ENVIRONMENT
    threads: threads_for(cost_of("study_of_dataset", study="shorter_walks"))
    resources:
        **resources_for(cost_of("study_of_dataset", study="shorter_walks")),
    params:
        code=SIMULATION,
        call=call_of("study_of_dataset", study="shorter_walks"),
    script:
        "../scripts/simulate.py"
