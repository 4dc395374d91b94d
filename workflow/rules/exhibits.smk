rule table:
    """One of the tables of workflow/exhibits.yaml."""
    input:
        unpack(exhibit_inputs),
    output:
        exhibit_report("results/{stem}.csv"),
        multiext("results/{stem}", ".md", ".tex", ".html"),
    log:
        "logs/exhibits/{stem}.log",
    wildcard_constraints:
        stem=one_of(FILES.stems("table")),
    conda:
        ENVIRONMENT
    threads: threads_for(NEEDS.tables)
    resources:
        **resources_for(NEEDS.tables),
    params:
        settings=lambda wildcards: SETTINGS.exhibit(wildcards.stem),
        caption=lambda wildcards: FILES.exhibits[wildcards.stem]["caption"],
    script:
        "../scripts/table.py"


rule figure:
    """One of the figures of workflow/exhibits.yaml."""
    input:
        unpack(exhibit_inputs),
    output:
        exhibit_report("results/{stem}.png"),
        multiext("results/{stem}", ".pdf", ".csv"),
    log:
        "logs/exhibits/{stem}.log",
    wildcard_constraints:
        stem=one_of(FILES.stems("figure")),
    conda:
        ENVIRONMENT
    threads: threads_for(NEEDS.tables)
    resources:
        **resources_for(NEEDS.tables),
    params:
        settings=lambda wildcards: SETTINGS.exhibit(wildcards.stem),
        caption=lambda wildcards: FILES.exhibits[wildcards.stem]["caption"],
    script:
        "../scripts/figure.py"
