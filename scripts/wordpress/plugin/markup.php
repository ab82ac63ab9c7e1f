<?php
// Turns the options of a shortcode or a block into a toy. A value is HTML text: its entities are kept, and its tags are shown.

namespace JellyElements;

defined('ABSPATH') || exit;

const ADDRESSES = ['poster', 'src'];

/** Only lengths, colours and a weight are taken, so that an author can write no other CSS. */
function style_of(array $options): string {
	$style = '';
	foreach (['height', 'max-width'] as $name) {
		if (preg_match('/^(\d{1,4})(px|vh|r?em)?$/iD', trim($options[$name] ?? ''), $length)) {
			$style .= "$name:$length[1]" . ($length[2] ?? 'px') . ';';
		}
	}
	foreach (['backdrop', 'ink', 'accent'] as $name) {
		if (preg_match('/^(#[\da-f]{3,8}|[a-z]+|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color|var)\([\w\s.,%\/-]+\))$/iD', trim($options[$name] ?? ''), $colour)) {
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

function slots_of(string $tag, array $options): string {
	$html = '';
	foreach (elements()[$tag]['slots'] as $slot) {
		if (($options[$slot] ?? '') !== '') $html .= sprintf('<span slot="%s">%s</span>', $slot, esc_html($options[$slot]));
	}
	return $html;
}

/** Gives the element's markup, and has the page load what it needs. */
function render_toy(string $tag, array $options): string {
	$options = with_language($options);
	enqueue_toy($tag, $options);
	$html = sprintf('<%1$s%2$s>%3$s</%1$s>', $tag, attributes_of($tag, $options), slots_of($tag, $options));
	// Shortcodes are expanded after blocks, and some themes expand them twice. WordPress would turn &#91; back into a bracket.
	return strtr($html, ['[' => '&#091;', ']' => '&#093;']);
}
