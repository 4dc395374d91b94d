"""Run this through with_slurm.sh. It never submits to a real cluster."""

import os

import pytest
from running import configure, finished_run, numbers, reproduce, run

SLURM = ["--workflow-profile", "slurm", "--slurm-status-command", "squeue", "--slurm-no-account"]


@pytest.mark.slow
@pytest.mark.skipif("THROWAWAY_SLURM" not in os.environ, reason="needs with_slurm.sh")
def test_slurm_gives_the_numbers_of_a_local_run(tmp_path, tmp_path_factory):
    reproduce(configure(tmp_path, batch_size=2), "--", "fetch")
    printed = reproduce(tmp_path, "--", *SLURM)
    states = run(["squeue", "--noheader", "--states", "all", "--format", "%T"]).split()
    assert set(states) == {"COMPLETED"}
    assert len(states) == printed.count("has been submitted with SLURM jobid") > 20
    assert numbers(tmp_path) == numbers(finished_run(tmp_path_factory))
    assert "Nothing to be done" in reproduce(tmp_path)
