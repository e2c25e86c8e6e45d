.PHONY: screenshot
screenshot: ## photograph the game in a real terminal, as docs/screenshot.png
	@$(PACKAGES) --install screenshot
	@$(MAKE) all
	BUILD=$(abspath $(BUILD)) sh tools/build/screenshot.sh docs/screenshot.png
