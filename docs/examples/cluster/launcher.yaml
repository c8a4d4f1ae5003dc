# For Ray's cluster launcher, on machines that you can reach by SSH. It fits Ray's schema, and has not been run.
#
#   ray up launcher.yaml
#   ray exec launcher.yaml '~/boardsim-env/bin/boardsim run experiment=dominion_tournament cluster=existing'
#   ray down launcher.yaml
cluster_name: boardsim
auth_mode: token    # `ray up` copies your token to every node

provider:
  type: local
  head_ip: 192.0.2.10
  worker_ips: [192.0.2.11, 192.0.2.12]

auth:
  ssh_user: ubuntu

# Your checkout. Each machine compiles it, so each needs the same Python, with its C headers.
file_mounts:
  ~/boardsim-source: ~/boardsim
rsync_filter: [.gitignore]

setup_commands:
  - python3 -m venv ~/boardsim-env
  - ~/boardsim-env/bin/pip install ~/boardsim-source 'ray[default]'
  - grep -q boardsim-env ~/.profile || echo 'PATH=~/boardsim-env/bin:$PATH' >> ~/.profile

# `ray up` runs these again on a cluster that is up, where the old Ray still holds the port.
head_start_ray_commands:
  - ray stop
  - ray start --head --port=6379 --disable-usage-stats --autoscaling-config=~/ray_bootstrap_config.yaml
worker_start_ray_commands:
  - ray stop
  - ray start --address=$RAY_HEAD_IP:6379 --disable-usage-stats
