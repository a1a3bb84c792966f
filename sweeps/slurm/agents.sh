#!/usr/bin/env bash
# An array of wandb agents, one run each. With the project's environment active:
#   sbatch --array=1-10 --gpus=1 sweeps/slurm/agents.sh ENTITY/PROJECT/SWEEP_ID
# SIGTERM, from pre-emption or two minutes before the limit, reaches the run. The run saves and
# tells wandb, which hands it to the next agent.
#SBATCH --job-name=trustpo-agent
#SBATCH --cpus-per-task=4
#SBATCH --time=24:00:00
#SBATCH --signal=B:TERM@120
#SBATCH --requeue
exec wandb agent --forward-signals --count 1 "${1:?give the sweep id}"
