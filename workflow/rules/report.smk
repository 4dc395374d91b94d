rule verdicts:
    """Judge every published number and claim."""
    input:
        unpack(lambda wildcards: FILES.evidence(result_files.JUDGED)),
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
        settings=lambda wildcards: SETTINGS.evidence(result_files.JUDGED, ["eta", "wandering"]),
    script:
        "../scripts/verdicts.py"


rule provenance:
    """Record what the results came from."""
    input:
        lambda wildcards: FILES.findings(),
    output:
        "results/provenance.json",
    log:
        "logs/provenance.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        code=source_of("provenance"),
        settings=lambda wildcards: SETTINGS.provenance(),
    script:
        "../scripts/provenance.py"


rule report_page:
    """The whole run as one page."""
    input:
        unpack(lambda wildcards: FILES.evidence(result_files.REPORTED)),
        exhibits=FILES.exhibit_files(),
        comparisons=lambda wildcards: FILES.comparison_files(),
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
        code=source_of("report"),
        exhibits=FILES.exhibits,
        compared=FILES.compared,
    script:
        "../scripts/report.py"
