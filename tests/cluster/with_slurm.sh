#!/usr/bin/env bash
# Run a command beside a throwaway one-node Slurm: with_slurm.sh COMMAND [ARGUMENT...]
#
# Needs root, iproute2, and Debian's slurmctld, slurmd and slurm-client. Everything happens in
# private namespaces. The machine's /etc/slurm is covered and never written, the daemons (which
# check no credentials) have only a loopback of their own, and they end with this script.
set -euo pipefail

if [[ $$ != 1 ]]; then
    exec unshare --mount --net --uts --pid --fork --kill-child --mount-proc "$0" "$@"
fi

state=$(mktemp -d)
trap 'rm -rf "$state"' EXIT
trap 'exit 130' INT TERM
export THROWAWAY_SLURM=1
hostname localhost
ip link set lo up
# Slurm resolves no name unless the machine has an address besides 127.0.0.1.
ip address add 127.0.0.2/8 dev lo
# The executor drops SLURM_CONF, so the config must be in its usual place.
mount -t tmpfs tmpfs /etc/slurm
mkdir "$state/controller" "$state/node"
cat >/etc/slurm/slurm.conf <<CONF
ClusterName=throwaway
SlurmctldHost=localhost(127.0.0.1)
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthType=auth/none
CredType=cred/none
MpiDefault=none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SchedulerParameters=batch_sched_delay=0
MinJobAge=86400
SlurmdParameters=config_overrides
StateSaveLocation=$state/controller
SlurmdSpoolDir=$state/node
SlurmctldPidFile=$state/controller.pid
SlurmdPidFile=$state/node.pid
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 RealMemory=8000
PartitionName=all Nodes=localhost Default=YES State=UP
CONF

slurmctld -D >"$state/controller.log" 2>&1 &
slurmd -D >"$state/node.log" 2>&1 &
for _ in {1..60}; do
    if [[ $(sinfo --noheader --format %T 2>/dev/null) == idle ]]; then
        "$@"
        exit
    fi
    sleep 1
done
echo "Slurm did not start:" >&2
tail "$state"/*.log >&2
exit 1
