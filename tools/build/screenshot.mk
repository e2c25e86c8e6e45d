.PHONY: screenshot
screenshot: ## photograph the game in a real terminal and in a browser, for the README
	@$(PACKAGES) --install screenshot
	@$(MAKE) all
	BUILD=$(abspath $(BUILD)) sh tools/build/screenshot.sh docs/screenshot.png
	@$(PACKAGES) --install test-web
	@$(MAKE) web
	$(NODE) BUILD=$(abspath $(BUILD)) node tools/build/page_picture.cjs docs/page.png
