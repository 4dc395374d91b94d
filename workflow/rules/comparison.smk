rule compare_dataset:
    """Fit every model to one network, and test each on what it was not fitted to."""
    input:
        network=dataset_file,
    output:
        result_files.comparison_data("{dataset}"),
    log:
        "logs/compare/{dataset}.log",
    conda:
        ENVIRONMENT
    threads: threads_for(NEEDS.comparison)
    resources:
        **resources_for(NEEDS.comparison),
    params:
        code=source_of("compare_dataset"),
        settings=dataset_settings(
            seed=SEED,
            effort=CONFIG["compare"],
            options={"eta": {"linked_pair": ETA["linked_pair"], **CONFIG["fit"]}},
        ),
    script:
        "../scripts/compare_dataset.py"


rule draw_comparison:
    """The tables, figures and methods paragraph of one network's comparison."""
    input:
        result_files.comparison_data("{dataset}"),
    output:
        result_files.comparison_exhibits("{dataset}"),
    log:
        "logs/draw_comparison/{dataset}.log",
    conda:
        ENVIRONMENT
    threads: threads_for(NEEDS.tables)
    resources:
        **resources_for(NEEDS.tables),
    params:
        code=source_of("draw_comparison"),
    script:
        "../scripts/draw_comparison.py"


rule comparison_table:
    """A row for each network: the user's own under datasets/, and the papers' under beyond/."""
    input:
        lambda wildcards: FILES.of_group(wildcards.group, result_files.comparison_data),
    output:
        report(
            "results/{group}/comparison.csv",
            caption="../report/comparison.rst",
            category="Datasets",
        ),
        multiext("results/{group}/comparison", ".md", ".tex", ".html"),
    log:
        "logs/comparison_table/{group}.log",
    wildcard_constraints:
        group=one_of(FILES.compared),
    conda:
        ENVIRONMENT
    threads: threads_for(NEEDS.tables)
    resources:
        **resources_for(NEEDS.tables),
    params:
        code=source_of("comparison_table"),
        labels=lambda wildcards: {
            key: DATASETS[key].label for key in FILES.compared[wildcards.group]
        },
    script:
        "../scripts/comparison_table.py"
