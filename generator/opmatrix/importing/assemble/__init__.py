"""The third stage: findings become a spec, which is checked for sense before it is written."""
