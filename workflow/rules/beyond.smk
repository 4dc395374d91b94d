from triadwalk.papers.studies import STUDIES, load_study, shorter_walks
from triadwalk.pipeline.result_files import replicates_in


def study_settings(wildcards):
    return load_study(wildcards.study).settings(CONFIG)


def study_cost(wildcards, files):
    graphs = len(replicates_in(wildcards.batch))
    return load_study(wildcards.study).cost(graphs, **study_settings(wildcards))


def walk_lengths_cost(wildcards, files):
    settings = shorter_walks.network_settings(CONFIG)
    return shorter_walks.network_cost(DATASETS[wildcards.dataset].path, **settings)


rule study_batch:
    """Some replicates of one study, over its whole grid."""
    output:
        "results/batches/beyond/{study}/{batch}.csv",
    log:
        "logs/beyond/{study}/{batch}.log",
    wildcard_constraints:
        study=one_of(STUDIES),
    conda:
        ENVIRONMENT
    threads: threads_for(study_cost)
    resources:
        **resources_for(study_cost),
    params:
        code=lambda wildcards: source_of(
            "study_batch", f"triadwalk.papers.studies.{wildcards.study}"
        ),
        settings=lambda wildcards: {"seed": SEED, **study_settings(wildcards)},
    script:
        "../scripts/study_batch.py"


use rule gather as gather_study with:
    wildcard_constraints:
        ensemble=one_of(f"beyond/ensembles/{study}" for study in STUDIES),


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
    threads: threads_for(walk_lengths_cost)
    resources:
        **resources_for(walk_lengths_cost),
    params:
        code=source_of("walk_lengths"),
        settings=dataset_settings(**shorter_walks.network_settings(CONFIG)),
    script:
        "../scripts/walk_lengths.py"
