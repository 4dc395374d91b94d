rule compare_dataset:
    """Fit every model to a network, and test each on what it was not fitted to."""
    input:
        after_fetch(),
    output:
        comparison_data("datasets"),
    log:
        "logs/compare/{dataset}.log",
    conda:
        ENVIRONMENT
    threads: threads_for(cost_of_comparing("datasets"))
    resources:
        **resources_for(cost_of_comparing("datasets")),
    params:
        **comparison_params("datasets"),
    script:
        "../scripts/compare.py"


rule draw_comparison:
    """The tables, figures and methods paragraph of a network's comparison."""
    input:
        comparison_data("datasets"),
    output:
        comparison_exhibits("datasets"),
    log:
        "logs/draw_comparison/{dataset}.log",
    conda:
        ENVIRONMENT
    resources:
        **resources_for(cost_of_tables),
    params:
        code=PRESENTATION,
    script:
        "../scripts/draw_comparison.py"


use rule compare_dataset as compare_corpus_network with:
    output:
        comparison_data("corpus"),
    threads: threads_for(cost_of_comparing("corpus"))
    resources:
        **resources_for(cost_of_comparing("corpus")),
    params:
        **comparison_params("corpus"),


use rule draw_comparison as draw_corpus_network with:
    input:
        comparison_data("corpus"),
    output:
        comparison_exhibits("corpus"),


# Small networks share a job, which spares each the cost of starting one. Snakemake prefers these
# rules, as they have no wildcards. If a member was not fetched, the others fall to the rules above.
for group, batch, keys in PLAN.shared_jobs():

    rule:
        name:
            f"compare_batch_{batch}"
        input:
            after_fetch(*keys),
        output:
            comparison_data(group, keys),
        log:
            f"logs/compare/batches/{batch}.log",
        conda:
            ENVIRONMENT
        resources:
            **resources_for(cost_of_comparing(group, *keys)),
        params:
            **comparison_params(group, *keys),
        script:
            "../scripts/compare.py"

    rule:
        name:
            f"draw_batch_{batch}"
        input:
            comparison_data(group, keys),
        output:
            comparison_exhibits(group, keys),
        log:
            f"logs/draw_comparison/batches/{batch}.log",
        conda:
            ENVIRONMENT
        resources:
            **resources_for(cost_of_tables),
        params:
            code=PRESENTATION,
        script:
            "../scripts/draw_comparison.py"


rule comparison_table:
    """A row for each network: the user's own under datasets/, and the papers' under beyond/."""
    input:
        lambda wildcards: PLAN.data_of_group(wildcards.group),
    output:
        report(
            "results/{group}/comparison.csv",
            caption="../report/comparison.rst",
            category="Datasets",
        ),
        multiext("results/{group}/comparison", ".md", ".tex", ".html"),
        multiext("results/{group}/comparison_overview", ".csv", ".png", ".pdf"),
    log:
        "logs/comparison_table/{group}.log",
    wildcard_constraints:
        group=one_of(PLAN.compared),
    conda:
        ENVIRONMENT
    resources:
        **resources_for(cost_of_tables),
    params:
        code=PRESENTATION,
        labels=lambda wildcards: {
            key: PLAN.datasets[key].label for key in PLAN.compared[wildcards.group]
        },
    script:
        "../scripts/comparison_table.py"


rule corpus_tables:
    """A row for each network of the corpus that was fetched, and for each model of it."""
    input:
        lambda wildcards: PLAN.data_of_group("corpus"),
    output:
        networks="results/corpus/networks.csv",
        models="results/corpus/models.csv",
    log:
        "logs/corpus_tables.log",
    conda:
        ENVIRONMENT
    resources:
        **resources_for(cost_of_tables),
    params:
        code=PRESENTATION,
    script:
        "../scripts/corpus_tables.py"
