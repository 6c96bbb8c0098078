#!/bin/bash
# Runs one shard of `micmend-cli study`, `check` or `recover` in each task of a Slurm job array:
#
#     sbatch --array=1-8 micmend-shard.sbatch 8 recover takes --detect --out repaired
#
# The first argument is the shard count. It is not taken from the array, so that --array=3 repeats one shard.
# {} in an argument becomes the shard's number. A requeued task resumes where it was killed.
#SBATCH --job-name=micmend
#SBATCH --cpus-per-task=4
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail

shard_count=${1:?expected the shard count, followed by the arguments of micmend-cli}
shard_number=${SLURM_ARRAY_TASK_ID:?expected a job array: submit with --array=1-$shard_count}
shift
export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
exec micmend-cli "${@//'{}'/$shard_number}" --shard "$shard_number/$shard_count"
