rule table:
    """One of the exhibits of workflow/exhibits.yaml."""
    input:
        unpack(exhibit_inputs),
    output:
        exhibit_report("results/{stem}.csv"),
        multiext("results/{stem}", ".md", ".tex", ".html"),
    log:
        "logs/exhibits/{stem}.log",
    wildcard_constraints:
        stem=one_of(PLAN.stems("table")),
    conda:
        ENVIRONMENT
    resources:
        **resources_for(cost_of_tables),
    params:
        code=PRESENTATION,
        settings=lambda wildcards: PLAN.exhibit_settings(wildcards.stem),
        caption=lambda wildcards: PLAN.exhibits[wildcards.stem]["caption"],
    script:
        "../scripts/exhibit.py"


use rule table as figure with:
    output:
        exhibit_report("results/{stem}.png"),
        multiext("results/{stem}", ".pdf", ".csv"),
    wildcard_constraints:
        stem=one_of(PLAN.stems("figure")),


rule verdicts:
    """Judge every published number and claim."""
    input:
        unpack(lambda wildcards: PLAN.evidence(JUDGED)),
    output:
        report("results/verdicts.csv", caption="../report/verdicts.rst", category="Verdicts"),
    log:
        "logs/verdicts.log",
    conda:
        ENVIRONMENT
    resources:
        **resources_for(cost_of_tables),
    params:
        code=PRESENTATION,
        settings=lambda wildcards: PLAN.evidence_settings(JUDGED, ["eta", "wandering"]),
    script:
        "../scripts/verdicts.py"


rule provenance:
    """Record what the results came from."""
    input:
        lambda wildcards: PLAN.findings(),
    output:
        "results/provenance.json",
    log:
        "logs/provenance.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        code=PRESENTATION,
        settings=lambda wildcards: PLAN.provenance_settings(CONFIG_FILES),
    script:
        "../scripts/provenance.py"


if CONFIG["papers"]:

    rule report_page:
        """The whole run as one page."""
        input:
            unpack(lambda wildcards: PLAN.evidence(REPORTED)),
            exhibits=PLAN.exhibit_files(),
            comparisons=lambda wildcards: PLAN.comparison_files(),
            provenance="results/provenance.json",
        output:
            report("results/report.html", caption="../report/article.rst", category="Verdicts"),
        log:
            "logs/report.log",
        conda:
            ENVIRONMENT
        resources:
            **resources_for(cost_of_tables),
        params:
            code=PRESENTATION,
            exhibits=PLAN.exhibits,
            compared=PLAN.compared,
        script:
            "../scripts/report.py"

else:

    rule project_page:
        """The comparison of the user's networks as one page."""
        input:
            lambda wildcards: PLAN.findings(),
            "results/provenance.json",
            data=lambda wildcards: PLAN.data_of_group("datasets"),
        output:
            report("results/report.html", category="Datasets"),
        log:
            "logs/report.log",
        conda:
            ENVIRONMENT
        resources:
            **resources_for(cost_of_tables),
        params:
            code=PRESENTATION,
            settings=lambda wildcards: {
                "missing": PLAN.not_fetched(PLAN.datasets),
                "title": CONFIG["title"],
            },
        script:
            "../scripts/project_page.py"
