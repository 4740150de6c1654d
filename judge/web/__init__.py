"""The practice site that `judge serve` opens."""
