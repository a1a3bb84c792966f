# accelerate launch --config_file sweeps/accelerate/multi_gpu.yaml --num_processes 4 -m trustpo llm ...
# This only starts the ranks, on one node or many. trustpo chooses the precision, and
# performance.sharding=ddp or fsdp2 chooses how the model is spread.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
mixed_precision: "no"
num_machines: 1
num_processes: 2
machine_rank: 0
rdzv_backend: static
same_network: true
use_cpu: false
