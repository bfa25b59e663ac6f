<?php

// PHP runs this before every script. In PHPUnit and Pest it asks for a JUnit report, or copies the user's own.

namespace TiergateListener;

const INSIDE_RUNNER = 'TIERGATE_INSIDE_RUNNER';
// A report without tests is shorter than this.
const EMPTY_REPORT_BYTES = 65536;

function optionValue(array $arguments, string $name): ?string
{
    foreach ($arguments as $index => $argument) {
        if ($argument === $name) {
            return $arguments[$index + 1] ?? null;
        }
        if (strpos($argument, "$name=") === 0) {
            return substr($argument, strlen($name) + 1);
        }
    }
    return null;
}

function absolute(string $path, string $base): string
{
    return preg_match('~^([A-Za-z]:)?[/\\\\]~', $path) ? $path : "$base/$path";
}

/** The report that the user asked for. A second `--log-junit` would take its place. */
function usersReport(array $arguments): ?string
{
    $flag = optionValue($arguments, '--log-junit');
    if ($flag !== null) {
        return absolute($flag, getcwd());
    }
    $place = optionValue($arguments, '--configuration') ?? optionValue($arguments, '-c') ?? '.';
    foreach ([$place, "$place/phpunit.xml", "$place/phpunit.dist.xml", "$place/phpunit.xml.dist"] as $file) {
        if (is_file($file)) {
            $xml = preg_replace('/<!--.*?-->/s', '', file_get_contents($file));
            $logger = '/<(?:junit|log(?=[^>]*\btype=["\']junit))\b[^>]*\b(?:outputFile|target)=["\']([^"\']+)/';
            return preg_match($logger, $xml, $match) ? absolute($match[1], dirname(realpath($file))) : null;
        }
    }
    return null;
}

function copyWhenWritten(string $report, string $copy): void
{
    $stamp = function () use ($report): ?array {
        clearstatcache();
        return is_file($report) ? [filemtime($report), md5_file($report)] : null;
    };
    $before = $stamp();
    register_shutdown_function(function () use ($stamp, $before, $report, $copy): void {
        if (!in_array($stamp(), [null, $before], true)) {
            copy($report, $copy);
        }
    });
}

/** PHP does not tell the exit code, so a runner has finished if it wrote its report. */
function recordExit(string $report, array $arguments): void
{
    if (preg_grep('/^(-h|--help|--init|--no-logging|--list-.*|--.*version|--.*-configuration|--warm-.*)$/', $arguments)) {
        return;
    }
    $pid = getmypid();
    register_shutdown_function(function () use ($report, $pid): void {
        clearstatcache();
        if (getmypid() !== $pid) {
            return;
        }
        $start = is_file($report) ? file_get_contents($report, false, null, 0, EMPTY_REPORT_BYTES) : '';
        if (!$start) {
            file_put_contents("$report.process", "{}\n");
        } elseif (strlen($start) < EMPTY_REPORT_BYTES && strpos($start, '<testcase') === false) {
            file_put_contents("$report.process", json_encode(['exitCode' => 0, 'tests' => 0, 'directory' => getcwd()]));
        }
    });
}

function listen(): void
{
    $arguments = $_SERVER['argv'] ?? [];
    if (!preg_match('/^(phpunit|pest)(-[\d.]+)?(\.phar)?$/', basename($arguments[0] ?? ''), $runner)) {
        return;
    }
    $settings = json_decode(file_get_contents(__DIR__ . '/settings.json'), true);
    if (array_filter($settings['markers'], 'getenv')) {
        return;
    }
    putenv(INSIDE_RUNNER . "=$runner[1]");
    // Symfony's Process hands on only the variables that are also here.
    $_ENV[INSIDE_RUNNER] = $_SERVER[INSIDE_RUNNER] = $runner[1];
    $ours = sprintf('%s/%s.%d-%s.xml', $settings['results'], $runner[1], getmypid(), uniqid());
    $theirs = usersReport($arguments);
    if ($theirs !== null) {
        copyWhenWritten($theirs, $ours);
    }
    recordExit($ours, $arguments);
    if ($theirs !== null) {
        return;
    }
    $end = array_search('--', $arguments, true) ?: count($arguments);
    array_splice($arguments, $end, 0, ['--log-junit', $ours]);
    $GLOBALS['argv'] = $_SERVER['argv'] = $arguments;
    $GLOBALS['argc'] = $_SERVER['argc'] = count($arguments);
}

/** The `auto_prepend_file` that this one took the place of. */
function displacedPrepend(): string
{
    $displaced = '';
    foreach (array_merge([php_ini_loaded_file()], explode(',', (string) php_ini_scanned_files())) as $ini) {
        $values = $ini && basename(trim($ini)) !== 'tiergate.ini' ? @parse_ini_file(trim($ini)) : [];
        $displaced = $values['auto_prepend_file'] ?? $displaced;
    }
    return $displaced;
}

listen();
if (displacedPrepend() !== '') {
    require displacedPrepend();
}
