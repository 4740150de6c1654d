"""Problems that are written as YAML specs."""
