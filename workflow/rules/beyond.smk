rule study_batch:
    """Some replicates of one study, over its whole grid."""
    output:
        "results/batches/beyond/{study}/{batch}.csv",
    log:
        "logs/beyond/{study}/{batch}.log",
    wildcard_constraints:
        study=one_of(result_files.STUDIES),
    conda:
        ENVIRONMENT
    threads: threads_for(NEEDS.study)
    resources:
        **resources_for(NEEDS.study),
    params:
        code=lambda wildcards: source_of(
            "study_batch", f"triadwalk.papers.studies.{wildcards.study}"
        ),
        settings=lambda wildcards: SETTINGS.study(wildcards.study),
    script:
        "../scripts/study_batch.py"


use rule gather as gather_study with:
    wildcard_constraints:
        ensemble=one_of(f"beyond/ensembles/{study}" for study in result_files.STUDIES),


rule walk_lengths:
    """Wander on one real network, at every length of walk."""
    input:
        network=dataset_file,
    output:
        walk_lengths="results/datasets/{dataset}/walk_lengths.csv",
    log:
        "logs/walk_lengths/{dataset}.log",
    conda:
        ENVIRONMENT
    threads: threads_for(NEEDS.walk_lengths)
    resources:
        **resources_for(NEEDS.walk_lengths),
    params:
        code=source_of("walk_lengths"),
        settings=dataset_settings(
            seed=SEED,
            sizes=SETTINGS.wandering_sizes(),
            last_t=CONFIG["studies"]["shorter_walks"]["last_t"],
            max_vertices=CONFIG["studies"]["shorter_walks"]["max_vertices"],
        ),
    script:
        "../scripts/walk_lengths.py"
