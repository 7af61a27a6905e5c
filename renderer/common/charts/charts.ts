import type { EChartsOption } from 'echarts';
import { BarChart, LineChart, ScatterChart } from 'echarts/charts';
import { DataZoomComponent, GridComponent, LegendComponent, TooltipComponent } from 'echarts/components';
import { init, use } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';

use([
  BarChart,
  LineChart,
  ScatterChart,
  DataZoomComponent,
  GridComponent,
  LegendComponent,
  TooltipComponent,
  SVGRenderer,
]);

/** After the accent, colours from Okabe and Ito's and Tol's palettes, which colour-blind eyes can tell apart. */
const COLOURS = ['#e69f00', '#56b4e9', '#cc79a7', '#d55e00', '#7a6fd0', '#999933', '#0072b2', '#8c8c8c'];

/** Returns the function that removes the chart. */
export function drawChart(element: HTMLElement, option: EChartsOption, isDark: boolean): () => void {
  const style = getComputedStyle(element);
  const colour = (name: string): string => style.getPropertyValue(`--${name}`);
  const axis = {
    axisLine: { lineStyle: { color: colour('line') } },
    axisTick: { show: false },
    axisLabel: { color: colour('muted') },
    nameTextStyle: { color: colour('muted') },
    splitLine: { lineStyle: { color: colour('line-soft') } },
  };
  const theme = {
    darkMode: isDark,
    color: [colour('accent'), ...COLOURS],
    textStyle: { fontFamily: style.fontFamily },
    legend: { top: 0, itemWidth: 12, itemHeight: 12, itemGap: 16, textStyle: { color: colour('text') } },
    // Drawn tooltips, unlike HTML ones, cannot run a class's name as markup.
    tooltip: {
      renderMode: 'richText',
      confine: true,
      backgroundColor: colour('surface'),
      borderColor: colour('line'),
      textStyle: { color: colour('text') },
    },
    dataZoom: {
      borderColor: 'transparent',
      backgroundColor: colour('line-soft'),
      fillerColor: colour('muted'),
    },
    categoryAxis: axis,
    valueAxis: axis,
  };
  const chart = init(element, theme, { renderer: 'svg' });
  chart.setOption({ animation: false, ...option });
  const resizes = new ResizeObserver(() => chart.resize());
  resizes.observe(element);
  return () => {
    resizes.disconnect();
    chart.dispose();
  };
}
