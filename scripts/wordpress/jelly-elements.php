<?php
/**
 * Plugin Name: Jelly Elements
 * Description: Jelly toys as shortcodes: [jelly-study], [jelly-press] and [jelly-cake].
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

namespace JellyElements;

defined('ABSPATH') || exit;

const HANDLE = 'jelly-elements';
const SCRIPT = 'jelly-elements.min.js';
const MODELS_HANDLE = 'jelly-models';
const MODELS_SCRIPT = 'jelly-models.min.js';
const ADDRESSES = ['poster', 'src'];
const SLOTS = ['heading', 'caption', 'wish'];

/** For each tag, the `attributes` that it takes and the `css` that reserves its space. The build writes the file. */
function elements(): array {
	static $elements;
	return $elements ??= wp_json_file_decode(__DIR__ . '/elements.json', ['associative' => true]);
}

/** Names to values. WordPress numbers the bare words: each is a flag, or part of a value in curly quotes, which it splits at spaces. */
function read_options(array $written): array {
	$options = [];
	$unclosed = null;
	foreach ($written as $name => $value) {
		if (is_string($name)) {
			$options[$name] = $value;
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

/** Only lengths, colours and a weight are taken, so that an author can write no other CSS. */
function style_of(array $options): string {
	$style = '';
	foreach (['height', 'max-width'] as $name) {
		if (preg_match('/^(\d{1,4})(px|vh|r?em)?$/iD', trim($options[$name] ?? ''), $length)) {
			$style .= "$name:$length[1]" . ($length[2] ?? 'px') . ';';
		}
	}
	foreach (['backdrop', 'ink', 'accent'] as $name) {
		if (preg_match('/^(#[\da-f]{3,8}|[a-z]+|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\([\w\s.,%\/-]+\))$/iD', trim($options[$name] ?? ''), $colour)) {
			$style .= "--jelly-$name:$colour[0];";
		}
	}
	if (preg_match('/^([1-9]\d{0,2}|1000|normal|bold)$/iD', trim($options['font-weight'] ?? ''), $weight)) {
		$style .= "--jelly-font-weight:$weight[0];";
	}
	return $style;
}

function attributes_of(string $tag, array $options): string {
	$attributes = array_intersect_key($options, array_flip([...elements()[$tag]['attributes'], 'lang']));
	$attributes += array_filter(['style' => style_of($options)]);
	$html = '';
	foreach ($attributes as $name => $value) {
		$html .= sprintf(' %s="%s"', $name, in_array($name, ADDRESSES, true) ? esc_url($value, ['http', 'https']) : esc_attr($value));
	}
	return $html;
}

function slots_of(array $options): string {
	$html = '';
	foreach (SLOTS as $slot) {
		if (($options[$slot] ?? '') !== '') $html .= sprintf('<span slot="%s">%s</span>', $slot, esc_html($options[$slot]));
	}
	return $html;
}

/** Themes widen a block by negative margins, which would only shift an element whose own width is 100%. */
function aligned(string $html, array $options): string {
	$align = strtolower($options['align'] ?? '');
	return in_array($align, ['wide', 'full'], true) ? sprintf('<div class="align%s">%s</div>', $align, $html) : $html;
}

/** An address with no ending could be anything, so it gets the add-on too. */
function may_be_model(string $src): bool {
	$is_model = preg_match('/\.(gltf|glb|stl|obj)([?#&]|$)/i', $src);
	return $is_model || ($src !== '' && !preg_match('/\.(svg|png|webp|jpe?g|gif|avif)([?#&]|$)/i', $src));
}

/** @param array|string $written WordPress before 6.5 gives a string when there are no attributes. */
function render($written, ?string $enclosed, string $tag): string {
	wp_enqueue_script(HANDLE);
	wp_enqueue_style($tag);
	$options = read_options(is_array($written) ? $written : []);
	if (in_array('src', elements()[$tag]['attributes'], true) && may_be_model(trim($options['src'] ?? ''))) {
		wp_enqueue_script(MODELS_HANDLE);
	}
	$html = sprintf('<%1$s%2$s>%3$s</%1$s>', $tag, attributes_of($tag, $options), slots_of($options));
	// A theme may expand shortcodes again, and must find none in an author's text.
	$html = strtr($html, ['[' => '&#91;', ']' => '&#93;']);
	// A closing tag is not needed, but what it encloses is still part of the post.
	return aligned($html, $options) . do_shortcode($enclosed ?? '');
}

function register(): void {
	foreach ([HANDLE => SCRIPT, MODELS_HANDLE => MODELS_SCRIPT] as $handle => $file) {
		$version = (string) filemtime(__DIR__ . "/$file");
		// WordPress before 6.3 reads the last argument as true, which also means the footer.
		wp_register_script($handle, plugins_url($file, __FILE__), [], $version, ['in_footer' => true, 'strategy' => 'defer']);
	}
	foreach (elements() as $tag => $element) {
		wp_register_style($tag, false);
		wp_add_inline_style($tag, $element['css']);
		add_shortcode($tag, __NAMESPACE__ . '\render');
	}
}

/** A classic theme prints its head before it expands any shortcode, and a style in the footer would move the page. */
function reserve_space(): void {
	foreach ($GLOBALS['wp_query']->posts ?? [] as $post) {
		foreach (array_keys(elements()) as $tag) {
			if (has_shortcode($post->post_content ?? '', $tag)) wp_enqueue_style($tag);
		}
	}
}

add_action('init', __NAMESPACE__ . '\register');
add_action('wp_enqueue_scripts', __NAMESPACE__ . '\reserve_space');
