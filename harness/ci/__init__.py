"""What a CI job needs: changed suites, merged shards, recorded scores and badges."""
