"""Marks in the forms that other systems import. A format is one module here, listed in `report.files`."""
