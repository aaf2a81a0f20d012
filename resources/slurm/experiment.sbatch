#!/bin/bash
# Runs one experiment as a Slurm job array, a shard for each task:
#
#   job=$(sbatch --parsable --array=0-7 experiment.sbatch experiment.json shards)
#   sbatch --dependency=afterok:${job%%;*} --wrap 'lifebench-cli merge shards/* --out results'
#
# The array may start at any number. On a federation of clusters, sbatch prints "id;cluster", hence the %%;* above.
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

task=${SLURM_ARRAY_TASK_ID:?submit this with --array}
shards=${SHARDS:-$SLURM_ARRAY_TASK_COUNT}
if [[ -z ${SHARDS:-} ]] && ((${SLURM_ARRAY_TASK_MAX:-0} - ${SLURM_ARRAY_TASK_MIN:-0} >= shards)); then
    echo "The array has gaps, so set SHARDS to the whole number of shards." >&2
    exit 2
fi

# If this task's node died, its lock expires a minute later.
if ((${SLURM_RESTART_COUNT:-0} > 0)) && [[ -n $(find "$folder/$task/.lock" -mmin -2 2>/dev/null) ]]; then
    sleep 65
fi

exec "${LIFEBENCH_CLI:-lifebench-cli}" experiment "$experiment" "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" \
    --shard "$((task % shards))/$shards" --out "$folder/$task"
