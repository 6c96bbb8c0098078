"""python plot_study.py HOME [METHOD]: runs a study, and saves it as run.mmstudy and its plot as study.png."""

import sys

import pandas as pd

import micmend

method = sys.argv[2] if len(sys.argv) > 2 else "autoencoder"
study = micmend.run_study(sys.argv[1], layout="distributed", simulate="dead:1", method=method, iterations=12)
study.save_file("run.mmstudy", overwrite=True)

table = pd.DataFrame(study.get_table())
true_mse = table.pivot_table("true_mse", index="iteration", columns="label")
print(true_mse.idxmin().rename("best iteration").to_string())

axes = true_mse.plot(ylabel="True MSE (dB²)", logy=True, figsize=(9, 5))
axes.set_title(f"{method} on {study.data}", wrap=True)
axes.legend(loc="upper left", bbox_to_anchor=(1, 1))
axes.figure.savefig("study.png", bbox_inches="tight")
