rule table:
    """One of the tables of workflow/exhibits.yaml."""
    input:
        unpack(exhibit_inputs),
    output:
        exhibit_report("results/{stem}.csv"),
        multiext("results/{stem}", ".md", ".tex", ".html"),
    wildcard_constraints:
        stem=exhibits_of("table"),
    params:
        settings=exhibit_settings,
        caption=lambda wildcards: EXHIBITS[wildcards.stem]["caption"],
    log:
        "logs/exhibits/{stem}.log",
    conda:
        ENVIRONMENT
    script:
        "../scripts/table.py"


rule figure:
    """One of the figures of workflow/exhibits.yaml."""
    input:
        unpack(exhibit_inputs),
    output:
        exhibit_report("results/{stem}.png"),
        multiext("results/{stem}", ".pdf", ".csv"),
    wildcard_constraints:
        stem=exhibits_of("figure"),
    params:
        settings=exhibit_settings,
        caption=lambda wildcards: EXHIBITS[wildcards.stem]["caption"],
    log:
        "logs/exhibits/{stem}.log",
    conda:
        ENVIRONMENT
    script:
        "../scripts/figure.py"
