#!/bin/bash
# Runs one experiment as a Slurm job array, a shard for each task:
#
#   job=$(sbatch --parsable --array=0-7 experiment.sbatch experiment.json shards)
#   sbatch --dependency=afterok:$job --wrap 'lifebench-cli merge shards/* --out results'
#
# A task that is stopped keeps its finished runs. To go on, submit the same line again, or only some tasks with
# SHARDS set to the whole number: SHARDS=8 sbatch --array=2,5 ...
#SBATCH --job-name=lifebench
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=1
#SBATCH --requeue
set -euo pipefail

experiment=${1:?usage: sbatch --array=0-N experiment.sbatch EXPERIMENT FOLDER [FLAGS]}
folder=${2:?name a folder for the shards}
shift 2

exec "${LIFEBENCH_CLI:-lifebench-cli}" experiment "$experiment" "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" \
    --shard "$SLURM_ARRAY_TASK_ID/${SHARDS:-$SLURM_ARRAY_TASK_COUNT}" --out "$folder/$SLURM_ARRAY_TASK_ID"
