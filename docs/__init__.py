"""The manual. The language server quotes `format.md`, so that page is installed with the package."""
