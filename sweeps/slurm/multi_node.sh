#!/usr/bin/env bash
# One language-model run on several nodes, with one rank for each GPU. With the project's
# environment active, and the working folder on a shared file system:
#   sbatch --nodes=2 --gpus-per-node=4 sweeps/slurm/multi_node.sh task=gsm8k performance.sharding=fsdp2
# A requeued job continues from the last checkpoint, so set training.save_every to suit.
#SBATCH --job-name=trustpo
#SBATCH --ntasks-per-node=1
#SBATCH --time=24:00:00
#SBATCH --requeue
set -euo pipefail
ranks_per_node=${RANKS_PER_NODE:-${SLURM_GPUS_ON_NODE:?ask for GPUs, or set RANKS_PER_NODE}}
first=$(scontrol show hostnames "$SLURM_JOB_NODELIST" | head -n 1)
address=$(scontrol show node "$first" | grep -oP 'NodeAddr=\K\S+')
# The single quotes leave SLURM_NODEID to be read on each node.
srun bash -c 'exec accelerate launch --machine_rank "$SLURM_NODEID" "$@"' launch \
    --config_file "${ACCELERATE_CONFIG:-sweeps/accelerate/multi_gpu.yaml}" \
    --num_machines "$SLURM_NNODES" --num_processes $((SLURM_NNODES * ranks_per_node)) \
    --main_process_ip "$address" --main_process_port $((20000 + SLURM_JOB_ID % 20000)) \
    -m trustpo llm "$@"
