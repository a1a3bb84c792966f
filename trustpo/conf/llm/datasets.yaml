# Named sets. A file $TRUSTPO_DATA/NAME.(jsonl|parquet|json|csv) is used before the hub, and so is
# the slice `rows` of a file named by `local`. `ability` keeps the rows with that value.
gsm8k_train: {hub: "openai/gsm8k:main@train"}
gsm8k_test: {hub: "openai/gsm8k:main@test"}
math500: {hub: HuggingFaceH4/MATH-500@test}
aime2024: {hub: HuggingFaceH4/aime_2024@train}
amc: {hub: AI-MO/aimo-validation-amc@train}
dapo_math: {hub: "open-r1/DAPO-Math-17k-Processed:all@train"}
eurus_math_train: {hub: PRIME-RL/Eurus-2-RL-Data@train, ability: math}
eurus_math_validation: {hub: PRIME-RL/Eurus-2-RL-Data@validation, ability: math}
eurus_code_train: {hub: PRIME-RL/Eurus-2-RL-Data@train, ability: code}
eurus_code_validation: {hub: PRIME-RL/Eurus-2-RL-Data@validation, ability: code}
mbpp_train: {hub: "google-research-datasets/mbpp:full@train", local: mbpp, rows: [600, 974]}
mbpp_test: {hub: "google-research-datasets/mbpp:full@test", local: mbpp, rows: [10, 510]}
open_r1_python: {hub: open-r1/verifiable-coding-problems-python@train}
