<?php
// [jelly-study], [jelly-press] and [jelly-cake].

namespace JellyElements;

defined('ABSPATH') || exit;

/** Names to values. WordPress numbers the bare words: each is a flag, or part of a value in curly quotes, which it splits at spaces. */
function read_options(array $written): array {
	$options = [];
	$unclosed = null;
	foreach ($written as $name => $value) {
		if (is_string($name)) {
			$options[$name] = $value;
			$unclosed = null;
			// Only straight quotes keep a space, so curly ones inside them are part of the text.
			if (strpos($value, ' ') !== false) continue;
		} elseif ($unclosed !== null) {
			$name = $unclosed;
			$options[$name] .= " $value";
		} else {
			$options += [strtolower($value) => ''];
			continue;
		}
		$is_closed = preg_match('/^[“”„«‘’](.*)[“”»″‘’]$/su', $options[$name], $inside);
		if ($is_closed) $options[$name] = $inside[1];
		$unclosed = !$is_closed && preg_match('/^[“”„«‘’]/u', $options[$name]) ? $name : null;
	}
	return $options;
}

/** Themes widen a block by negative margins, which would only shift an element whose own width is 100%. */
function aligned(string $html, array $options): string {
	$align = strtolower($options['align'] ?? '');
	return in_array($align, ['wide', 'full'], true) ? sprintf('<div class="align%s">%s</div>', $align, $html) : $html;
}

/** @param array|string $written WordPress before 6.5 gives a string when there are no attributes. */
function render_shortcode($written, ?string $enclosed, string $tag): string {
	$options = read_options(is_array($written) ? $written : []);
	// A closing tag is not needed, but what it encloses is still part of the post.
	return aligned(render_toy($tag, $options), $options) . do_shortcode($enclosed ?? '');
}

function register_shortcodes(): void {
	foreach (array_keys(elements()) as $tag) add_shortcode($tag, __NAMESPACE__ . '\render_shortcode');
}
