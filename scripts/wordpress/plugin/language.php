<?php
// Picks a toy's language.

namespace JellyElements;

defined('ABSPATH') || exit;

/** The languages that have a script. English needs none. */
function languages(): array {
	static $languages;
	return $languages ??= read_json('languages.json');
}

/** The language with a script for a tag such as `de-AT`, `DE` or `pt_BR`, or null. */
function match_language(string $tag): ?string {
	preg_match('/[a-z]+/', strtolower($tag), $code);
	return in_array($code[0] ?? '', languages(), true) ? $code[0] : null;
}

/** A toy with no `lang` of its own takes the locale, which a multilingual plug-in sets for each page. */
function with_language(array $options): array {
	if (trim($options['lang'] ?? '') !== '') return $options;
	unset($options['lang']);
	// WordPress's variants, as in pt_PT_ao90, are not part of a language tag.
	$tag = implode('-', array_slice(explode('_', get_locale()), 0, 2));
	return match_language($tag) ? $options + ['lang' => $tag] : $options;
}
