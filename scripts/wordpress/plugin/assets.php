<?php
// The scripts and styles that a page with toys loads.

namespace JellyElements;

defined('ABSPATH') || exit;

const ALL_TOYS = 'jelly-elements';
const MODELS = 'jelly-models';

/** Each script's file, by its handle. A toy's own script has the tag as its handle. */
function scripts(): array {
	$scripts = [];
	foreach ([ALL_TOYS, MODELS, ...array_keys(elements())] as $name) $scripts[$name] = "$name.min.js";
	foreach (languages() as $language) $scripts["jelly-locale-$language"] = "locales/$language.js";
	return $scripts;
}

/** The address changes with the file, so that no browser keeps an old copy after an update. */
function url_of(string $file): string {
	return add_query_arg('ver', filemtime(__DIR__ . "/$file"), plugins_url($file, __FILE__));
}

function register_assets(): void {
	foreach (scripts() as $handle => $file) {
		// WordPress before 6.3 reads the last argument as true, which also means the footer.
		wp_register_script($handle, url_of($file), [], null, ['in_footer' => true, 'strategy' => 'defer']);
	}
	foreach (elements() as $tag => $element) {
		wp_register_style($tag, false);
		wp_add_inline_style($tag, $element['css']);
	}
}

/** An address with no ending could be anything, so it gets the add-on too. */
function may_be_model(string $src): bool {
	$is_model = preg_match('/\.(gltf|glb|stl|obj)([?#&]|$)/i', $src);
	return $is_model || ($src !== '' && !preg_match('/\.(svg|png|webp|jpe?g|gif|avif)([?#&]|$)/i', $src));
}

/** One kind of toy gets its own script. The script for all of them is smaller than any two. */
function enqueue_element(string $tag): void {
	$others = array_diff([ALL_TOYS, ...array_keys(elements())], [$tag]);
	$enqueued = array_filter($others, 'wp_script_is');
	foreach ($enqueued as $handle) wp_dequeue_script($handle);
	wp_enqueue_script($enqueued ? ALL_TOYS : $tag);
}

/** The add-ons go first, so that a toy starts in its own language. */
function enqueue_toy(string $tag, array $options): void {
	$language = match_language($options['lang'] ?? '');
	if ($language) wp_enqueue_script("jelly-locale-$language");
	if (in_array('src', elements()[$tag]['attributes'], true) && may_be_model(trim($options['src'] ?? ''))) {
		wp_enqueue_script(MODELS);
	}
	enqueue_element($tag);
	wp_enqueue_style($tag);
}

/** A classic theme prints its head before it renders any post, and a style in the footer would move the page. */
function reserve_space(): void {
	foreach ($GLOBALS['wp_query']->posts ?? [] as $post) {
		$content = $post->post_content ?? '';
		foreach (array_keys(elements()) as $tag) {
			if (has_shortcode($content, $tag) || strpos($content, "\"tag\":\"$tag\"") !== false) wp_enqueue_style($tag);
		}
	}
}
