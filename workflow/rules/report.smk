rule verdicts:
    """Judge every published number and claim."""
    input:
        unpack(lambda wildcards: evidence_files(JUDGED)),
    output:
        report("results/verdicts.csv", caption="../report/verdicts.rst", category="Verdicts"),
    params:
        code=source_of("verdicts"),
        settings=lambda wildcards: evidence_settings(JUDGED, ["eta", "wandering"]),
    log:
        "logs/verdicts.log",
    conda:
        ENVIRONMENT
    script:
        "../scripts/verdicts.py"


rule provenance:
    """Record what the results came from."""
    input:
        findings,
    output:
        "results/provenance.json",
    localrule: True
    params:
        code=source_of("provenance"),
        settings=provenance_settings,
    log:
        "logs/provenance.log",
    conda:
        ENVIRONMENT
    script:
        "../scripts/provenance.py"


rule report_page:
    """The whole run as one page."""
    input:
        unpack(lambda wildcards: evidence_files(REPORTED)),
        exhibits=exhibit_files(),
        provenance="results/provenance.json",
    output:
        report("results/report.html", caption="../report/article.rst", category="Verdicts"),
    params:
        code=report_source(),
        exhibits=EXHIBITS,
    log:
        "logs/report.log",
    conda:
        ENVIRONMENT
    script:
        "../scripts/report.py"
