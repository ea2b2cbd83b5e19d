"""The bake worker: takes jobs from the queue, and bakes each upload in a sandbox process."""
