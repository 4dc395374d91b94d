rule verdicts:
    """Judge every published number and claim."""
    input:
        unpack(lambda wildcards: evidence_files(JUDGED)),
    output:
        report("results/verdicts.csv", caption="../report/verdicts.rst", category="Verdicts"),
    log:
        "logs/verdicts.log",
    conda:
        ENVIRONMENT
    threads: threads_for(NEEDS.tables)
    resources:
        **resources_for(NEEDS.tables),
    params:
        code=source_of("verdicts"),
        settings=lambda wildcards: evidence_settings(JUDGED, ["eta", "wandering"]),
    script:
        "../scripts/verdicts.py"


rule provenance:
    """Record what the results came from."""
    input:
        findings,
    output:
        "results/provenance.json",
    log:
        "logs/provenance.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        code=source_of("provenance"),
        settings=provenance_settings,
    script:
        "../scripts/provenance.py"


rule report_page:
    """The whole run as one page."""
    input:
        unpack(lambda wildcards: evidence_files(REPORTED)),
        exhibits=exhibit_files(),
        comparisons=comparison_results,
        provenance="results/provenance.json",
    output:
        report("results/report.html", caption="../report/article.rst", category="Verdicts"),
    log:
        "logs/report.log",
    conda:
        ENVIRONMENT
    threads: threads_for(NEEDS.tables)
    resources:
        **resources_for(NEEDS.tables),
    params:
        code=report_source(),
        exhibits=EXHIBITS,
        compared=COMPARED,
    script:
        "../scripts/report.py"
